// Shrinking without a spec: the model is worked out from the failing input, or from samples too.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/engine/shrinking.hpp"
#include "harness/infer/format.hpp"

namespace flipcheck::infer {

using IsValid = std::function<bool(const std::string& input)>;

/// The likeliest model of an input by which a copy with short lists is valid. It admits anything.
std::shared_ptr<input::InputModel> validated_model(const Text& input, const IsValid& is_valid,
                                                   Effort effort = kUsualEffort);

/// A model that admits only what keeps to the rules that `failing` and all the samples obey.
std::shared_ptr<input::InputModel> guessed_model(const Text& failing,
                                                 std::vector<std::string> samples,
                                                 Effort effort = kUsualEffort);

/// For a problem with a validator, which must also be `Shrinking::is_valid`. Here it is only asked
/// which format is the right one, and whether it minds the layout.
std::vector<ShrinkPass> validated_passes(const IsValid& is_valid, Effort effort = kUsualEffort);

/// For a problem without one, so all of them guess. `samples` is called once, when the first runs.
std::vector<ShrinkPass> guessing_passes(std::function<std::vector<std::string>()> samples,
                                        Effort effort = kUsualEffort);

}  // namespace flipcheck::infer
