#include "fuzz/spec_target.hpp"

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/passes.hpp"
#include "harness/spec/writer.hpp"

namespace flipcheck::fuzz {
namespace {

using Fault = std::optional<std::string>;
using spec::Spacing;

/// Takes every third offer, so that the passes also go on from their own results.
Fault shrinking_fault(const std::shared_ptr<const spec::Spec>& parsed, const std::string& input) {
  struct Enough {};
  Fault fault;
  for (const ShrinkPass& pass : passes_of(parsed)) {
    int offers = 0;
    const Attempt attempt{[&](const Case& offered) {
      if (read(*parsed, offered.input, Spacing::lenient).violation) {
        fault = pass.name + " offers\n" + offered.input;
      }
      if (++offers == 20) throw Enough();
      return offers % 3 == 0;
    }};
    try {
      pass.run({.input = input}, attempt);
    } catch (const Enough&) {
      continue;
    }
  }
  return fault;
}

Fault generating_fault(const std::shared_ptr<const spec::Spec>& parsed, std::uint64_t seed) {
  // The fuzzer's time is not for long inputs.
  if (bytes_of(*parsed, parsed->block)(parsed->widest) > 2000) return std::nullopt;
  Choices choices(seed);
  const spec::Recipe recipe = spec::recipe_for(choices, seed % 128);
  const std::string input = spec::Generator(*parsed).generate(choices, recipe);
  if (const auto violation = read(*parsed, input, Spacing::strict).violation) {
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
  const bool is_strictly_valid = !read(*parsed, input, Spacing::strict).violation;
  if (const auto violation = read(*parsed, input, Spacing::lenient).violation) {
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
