#include "fuzz/spec_target.hpp"

#include "fuzz/shrink_target.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/model.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::fuzz {
namespace {

using Fault = std::optional<std::string>;
using spec::Spacing;

/// The model admits by the lenient reading. So only the edits keep a strictly valid input so.
Fault shrinking_fault(const std::shared_ptr<const spec::Spec>& parsed, const std::string& input) {
  const auto model = spec::model_of(parsed);
  const std::optional<input::Document> document = model->read(input::Text(input));
  if (!document) return "the model cannot read a valid input";
  if (words_of(model->written(input::Edit(*document))) != words_of(input)) {
    return "repair changes a valid input";
  }
  shrinking::scaled_down(*model, *document);
  const bool is_strict = !violation_in(*parsed, input, Spacing::strict);
  return fault_in_passes(shrinking::passes_for(model), input, [&](const std::string& candidate) {
    const auto violation = violation_in(*parsed, candidate, Spacing::strict);
    return is_strict && violation ? Fault(violation->message) : Fault();
  });
}

Fault generating_fault(const std::shared_ptr<const spec::Spec>& parsed, std::uint64_t seed) {
  // The fuzzer's time is not for long inputs.
  if (bytes_of(*parsed, parsed->block)(parsed->widest) > 2000) return std::nullopt;
  Choices choices(seed);
  const spec::CasePlan plan = spec::plan_for(choices, seed % 128);
  const std::string input = spec::Generator(*parsed).generate(choices, plan);
  if (const auto violation = violation_in(*parsed, input, Spacing::strict)) {
    return "a generated input is not valid: " + violation->message + "\n" + input;
  }
  return input.size() > 10'000 ? std::nullopt : shrinking_fault(parsed, input);
}

}  // namespace

Fault spec_fault(const std::string& bytes) try {
  constexpr std::string_view kDivider = "\n---\n";
  const std::size_t end = std::min(bytes.find(kDivider), bytes.size());
  const auto parsed = std::make_shared<const spec::Spec>(spec::parse(bytes.substr(0, end)));
  const std::string input = bytes.substr(std::min(end + kDivider.size(), bytes.size()));
  const bool is_strictly_valid = !violation_in(*parsed, input, Spacing::strict);
  if (const auto violation = violation_in(*parsed, input, Spacing::lenient)) {
    if (is_strictly_valid) return "only the lenient reading refuses the input";
    if (printable(violation->message) != violation->message) return "a message is not printable";
  } else if (Fault fault = shrinking_fault(parsed, input)) {
    return fault;
  }
  return generating_fault(parsed, hash_of(bytes));
} catch (const Error& error) {
  // A refusal is a proper end, if it names its place.
  const std::string message = error.what();
  return message.starts_with("--spec:") && printable(message) == message
             ? Fault()
             : "a bad refusal: " + message;
}

}  // namespace flipcheck::fuzz
