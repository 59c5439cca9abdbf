#include "fuzz/shrink_target.hpp"

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/engine/shrink.hpp"
#include "harness/infer/passes.hpp"
#include "harness/infer/spec_text.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::fuzz {
namespace {

/// It is enough for the formats of a few lines, and lets the target run hundreds of times a second.
constexpr infer::Effort kLittleEffort = 30'000;

std::vector<std::string> samples_in(std::string_view bytes) {
  constexpr std::string_view kDivider = "---\n";
  std::vector<std::string> samples(1);
  for (const std::string_view line : lines_of(bytes)) {
    if (line == kDivider) {
      samples.emplace_back();
    } else {
      samples.back() += line;
    }
  }
  return samples;
}

/// A model must read and admit what it was guessed from, and an empty edit must change no word.
std::optional<std::string> inference_fault(const std::vector<std::string>& samples) {
  const auto model = infer::guessed_model(input::Text(samples[0]), samples, kLittleEffort);
  for (const std::string& sample : samples) {
    const std::optional<input::Document> document = model->read(input::Text(sample));
    if (!document || !model->admits(sample)) return "the model refuses its own sample\n" + sample;
    const input::Text written(input::Edit(*document).text());
    if (written.lines() != document->lines() || words_of(written.bytes()) != words_of(sample)) {
      return "an empty edit changes\n" + sample;
    }
  }
  shrinking::scaled_down(*model, input::Text(samples[0]));
  return std::nullopt;
}

/// Some drafts cannot be written, as of bytes outside ASCII. One that parses accepts its samples.
std::optional<std::string> draft_fault(const std::vector<std::string>& samples) {
  const std::vector<input::Text> texts(samples.begin(), samples.end());
  const infer::InferredModel model(infer::formats_of(texts, kLittleEffort).front(), texts);
  for (const infer::Detail detail : {infer::Detail::rules, infer::Detail::plain}) {
    const std::optional<std::string> draft = spec_text(model, model.read_all(texts), detail);
    std::optional<spec::Spec> parsed;
    try {
      if (draft) parsed = spec::parse(*draft);
    } catch (const Error&) {
      continue;
    }
    for (const std::string& sample : samples) {
      if (!parsed || detail == infer::Detail::rules || printable(sample) != sample) continue;
      if (const auto violation = violation_in(*parsed, sample, spec::Spacing::lenient)) {
        return "a plain draft refuses its sample: " + violation->message + "\n" + *draft;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> fault_in_passes(
    const std::vector<ShrinkPass>& passes, const std::string& input,
    const std::function<std::optional<std::string>(const std::string& candidate)>& fault_in) {
  constexpr int kStepsOfAPass = 12;
  struct Enough {};
  Case best{.input = input};
  for (const ShrinkPass& pass : passes) {
    std::optional<std::string> fault;
    int steps = 0;
    const auto step = [&] {
      if (fault || ++steps > kStepsOfAPass) throw Enough();
    };
    const auto offer = [&](Case candidate) {
      step();
      fault = fault_in(candidate.input);
      if (fault) *fault = pass.name + " offers " + *fault + ":\n" + candidate.input;
      const bool accepted =
          is_smaller({}, candidate.input, best.input) && hash_of(candidate.input) / 256 % 3 == 0;
      if (accepted) best = std::move(candidate);
      return accepted;
    };
    try {
      pass.run(Case(best), {offer, [&]() -> const Case& { return best; }, step});
    } catch (const Enough&) {
      // The next pass has its turn.
    } catch (const Error& error) {
      fault = pass.name + " throws: " + error.what();
    }
    if (fault) return fault;
    // Otherwise the first passes would leave the later ones nothing to work on.
    if (2 * best.input.size() < input.size()) best.input = input;
  }
  return std::nullopt;
}

std::optional<std::string> shrink_fault(const std::string& bytes) {
  constexpr std::size_t kMostBytes = 600;
  std::vector<std::string> samples = samples_in(std::string_view(bytes).substr(0, kMostBytes));
  if (auto fault = inference_fault(samples)) return fault;
  if (auto fault = draft_fault(samples)) return fault;

  const std::string& failing = samples[0];
  const auto layout_fault = [&](const std::string& candidate) -> std::optional<std::string> {
    if (failing.ends_with('\n') && !candidate.empty() && !candidate.ends_with('\n')) {
      return "an input with no last line feed";
    }
    const bool has_blanks =
        failing.find_first_of("\t\r") != std::string::npos || contains(failing, "  ");
    if (!has_blanks && contains(candidate, "  ")) return "two spaces in a row";
    return std::nullopt;
  };
  const auto is_valid = [](const std::string& text) { return hash_of(text) / 256 % 2 == 0; };
  return fault_in_passes(samples.size() > 1
                             ? infer::guessing_passes([&] { return samples; }, kLittleEffort)
                             : infer::validated_passes(is_valid, kLittleEffort),
                         failing, layout_fault);
}

}  // namespace flipcheck::fuzz
