// The failing input while it shrinks, as values by name.
#pragma once

#include <string>

#include "harness/engine/shrinking.hpp"
#include "harness/spec/writer.hpp"

namespace flipcheck::spec {

class ParsedInput {
 public:
  ParsedInput(const Spec& spec, std::string input, const Attempt& attempt)
      : spec(spec), attempt_(attempt), input_(std::move(input)) {
    is_valid = !read(spec, input_, Spacing::lenient, &values).violation;
  }

  /// Offers `values` as they now stand. If that is taken they are read anew, so nothing may still
  /// point into them.
  bool offer(const Cuts& cuts = {}) {
    std::optional<std::string> candidate = write(spec, values, cuts);
    if (!candidate || candidate->size() > input_.size() ||
        read(spec, *candidate, Spacing::strict).violation) {
      // It is not taken, but only an attempt can tell that the time is up.
      attempt_(input_);
      return false;
    }
    if (!attempt_(*candidate)) return false;
    input_ = std::move(*candidate);
    values = {};
    read(spec, input_, Spacing::strict, &values);
    return true;
  }

  const Spec& spec;
  Value values;
  bool is_valid = false;

 private:
  const Attempt& attempt_;
  std::string input_;
};

/// Drops stretches of each list, with the sizes that count them.
void cut_lists(ParsedInput& parsed);
/// Changes many numbers at once, as one at a time would break what relates them, or creep.
void lower_together(ParsedInput& parsed);
void lower_each(ParsedInput& parsed);
/// Changes that make no progress alone, or hardly any, but open the way for the other passes.
void rearrange(ParsedInput& parsed);

}  // namespace flipcheck::spec
