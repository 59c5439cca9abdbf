#include "harness/spec/passes.hpp"

#include "harness/spec/parsed_input.hpp"

namespace flipcheck::spec {

std::vector<ShrinkPass> passes_of(const std::shared_ptr<const Spec>& spec) {
  const auto pass = [&](const char* name, void (*run)(ParsedInput&), double share) {
    const auto on_values = [spec, run](const Case& start, const Attempt& attempt) {
      ParsedInput parsed(*spec, start.input, attempt);
      if (parsed.is_valid) run(parsed);
    };
    return ShrinkPass{name, on_values, share};
  };
  return {
      pass("cutting lists", cut_lists, 0.5), pass("lowering values together", lower_together, 0.15),
      pass("lowering each value", lower_each, 0.15), pass("rearranging values", rearrange, 0.05)};
}

}  // namespace flipcheck::spec
