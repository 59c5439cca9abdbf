// All the inputs of one spec: how they are made, read and shrunk.
#pragma once

#include <flipcheck/input.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/shrinking.hpp"
#include "harness/input/model.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::check {

class Domain {
 public:
  /// `sources` are texts whose constants are worth trying. Throws Error if the spec is faulty.
  Domain(std::string_view text, const std::string& origin, std::vector<std::string> sources = {});
  Domain(const Domain&) = delete;
  Domain& operator=(const Domain&) = delete;

  [[nodiscard]] std::optional<spec::Violation> violation_in(std::string_view text) const;
  /// `text` must keep to the spec.
  [[nodiscard]] Input read(const std::string& text) const;

  const std::shared_ptr<const spec::Spec> spec;
  const Cases cases;
  const std::shared_ptr<input::InputModel> model;
  const Shrinking shrinking;
};

}  // namespace flipcheck::check
