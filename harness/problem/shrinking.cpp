#include "harness/problem/shrinking.hpp"

#include "harness/infer/passes.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/model.hpp"

namespace flipcheck {
namespace {

std::vector<ShrinkPass> passes_by(const InputKnowledge& known) {
  if (known.spec) return shrinking::passes_for(spec::model_of(known.spec));
  if (known.trusted_validator) return infer::validated_passes(known.trusted_validator);
  return infer::guessing_passes(known.samples);
}

std::shared_ptr<input::InputModel> model_by(const InputKnowledge& known, const input::Text& input) {
  if (known.spec) return spec::model_of(known.spec);
  if (known.trusted_validator) return infer::validated_model(input, known.trusted_validator);
  return infer::guessed_model(input, known.samples());
}

}  // namespace

void add_input_passes(const InputKnowledge& known, Task& task) {
  for (ShrinkPass& pass : passes_by(known)) task.shrinking.passes.push_back(std::move(pass));
  // The validator's passes count as no guesses, which is only true if it sees each candidate.
  if (!task.shrinking.is_valid) task.shrinking.is_valid = known.trusted_validator;
  task.scaled_cases_are_valid = known.spec || known.trusted_validator;
  task.scaled = [known](const Case& failing) {
    const input::Text input(failing.input);
    std::vector<ScaledCase> cases = shrinking::scaled_down(*model_by(known, input), input);
    if (known.trusted_validator) {
      std::erase_if(cases, [&](const ScaledCase& scaled) {
        return !known.trusted_validator(scaled.test.input);
      });
    }
    return cases;
  };
}

}  // namespace flipcheck
