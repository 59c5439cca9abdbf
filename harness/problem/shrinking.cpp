#include "harness/problem/shrinking.hpp"

#include "harness/infer/passes.hpp"
#include "harness/spec/passes.hpp"

namespace flipcheck {

void add_input_passes(const InputKnowledge& known, Task& task) {
  for (ShrinkPass& pass : known.spec                ? passes_of(known.spec)
                          : known.trusted_validator ? text_passes(known.trusted_validator)
                                                    : guessing_passes(known.samples)) {
    task.shrinking.passes.push_back(std::move(pass));
  }
  if (!known.spec) return;
  task.scaled = [spec = known.spec](const Case& failing) {
    return scaled_down(*spec, failing.input);
  };
}

}  // namespace flipcheck
