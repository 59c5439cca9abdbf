// Chooses how a user's problem shrinks its failures, by what is known of its valid inputs.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/spec/spec.hpp"
#include "harness/stress/task.hpp"

namespace flipcheck {

struct InputKnowledge {
  /// Null if there is none.
  std::shared_ptr<const spec::Spec> spec{};
  /// A validator that vouches for all that it accepts. It is empty if there is none.
  std::function<bool(const std::string&)> trusted_validator{};
  /// Valid inputs, from which to guess what else is valid. They are slow to make.
  std::function<std::vector<std::string>()> samples{};
};

/// Adds the passes that work on an input's text, and sets `task.scaled`.
void add_input_passes(const InputKnowledge& known, Task& task);

}  // namespace flipcheck
