// Makes inputs that keep to a spec. The bytes depend on the spec, the plan and the choices alone.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "harness/spec/generate/case_plan.hpp"
#include "harness/spec/generate/extremes.hpp"
#include "harness/spec/generate/lookahead.hpp"

namespace flipcheck::spec {

class Generator {
 public:
  /// Where the parts of an input are, as offsets in it.
  struct Outline {
    /// By slot, the end of the text that came before the field's last value.
    std::vector<std::size_t> fields{};
    /// The start of each row of the last outermost repeat, and then the end of its last row.
    std::vector<std::size_t> rows{};
  };

  /// Keeps a reference. Throws Error if even the smallest input is too long.
  explicit Generator(const Spec& spec);

  /// Throws Error, naming the limit in the way, if many tries all come to nothing.
  [[nodiscard]] std::string generate(Choices& choices, CasePlan plan,
                                     Outline* outline = nullptr) const;

 private:
  const Spec& spec_;
  Lookahead lookahead_;
};

}  // namespace flipcheck::spec
