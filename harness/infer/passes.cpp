#include "harness/infer/passes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/infer/rules.hpp"
#include "harness/shrink/passes.hpp"

namespace flipcheck::infer {
namespace {

using shrinking::Draft;

class GuessedModel final : public InferredModel {
 public:
  GuessedModel(std::span<const Text> samples, Effort effort)
      : InferredModel(formats_of(samples, effort).front(), samples),
        rules_(*this, read_all(samples)) {}

  [[nodiscard]] bool admits(const std::string& input) const override {
    const std::optional<Document> document = read(Text(input));
    return document && rules_.allow(*document);
  }

 private:
  Rules rules_;
};

/// Where two counts are equal, a short copy in which they differ tells which counts what.
bool has_valid_truncation(const InferredModel& model, const Text& input, const IsValid& is_valid) {
  constexpr std::array<std::int64_t, 3> kSizes{24, 8, 3};
  const std::optional<Document> document = model.read(input);
  bool any = false;
  const auto check = [&](const std::string& text) {
    any = true;
    return is_valid(text);
  };
  return document && (shrinking::any_truncation(*document, model, kSizes, check) || !any);
}

/// The format in use may be wrong, or only roughly right. A rival that halves the input takes its
/// place.
void try_other_formats(Draft& draft, const Attempt& attempt, Effort effort) {
  const Text input(attempt.best().input);
  for (const Format& format : formats_of({&input, 1}, effort)) {
    auto model = std::make_shared<InferredModel>(format, std::span(&input, 1));
    Draft rival([&](const Text& /*failing*/) { return model; });
    const auto drop_items = [](Draft& other) {
      shrinking::halve_lists(other);
      shrinking::drop_each(other, shrinking::plain_strategy());
    };
    const bool readable = rival.run(drop_items, attempt);
    const std::size_t left = attempt.best().input.size();
    if (readable && 2 * left < input.bytes().size()) draft.use(model);
    if (left < input.bytes().size()) return;
  }
}

/// Many validators read words, and accept them on any lines. A right program may read lines.
bool ignores_layout(const IsValid& is_valid, std::string input) {
  const std::size_t last = input.find_last_not_of(" \t\r\n");
  const std::size_t gap = input.find_last_of(" \n", last);
  if (last == std::string::npos || gap == std::string::npos) return false;
  input[gap] = input[gap] == ' ' ? '\n' : ' ';
  return is_valid(input);
}

/// A pass that does not go by the draft's format. If the validator does not vouch for the layout,
/// its candidates must fit that format all the same.
ShrinkPass beyond_format(std::string name, const std::shared_ptr<Draft>& draft, IsValid is_valid,
                         std::function<void(const Attempt&)> pass) {
  const auto run = [draft, is_valid = std::move(is_valid), pass = std::move(pass)](
                       const Case& start, const Attempt& attempt) {
    if (!ignores_layout(is_valid, start.input)) return pass(attempt);
    Attempt fitting = attempt;
    fitting.offer = [&](Case candidate) {
      attempt.check_deadline();
      return draft->model().read(Text(candidate.input)) && attempt.offer(std::move(candidate));
    };
    draft->run([&](Draft& /*read*/) { pass(fitting); }, attempt);
  };
  return {std::move(name), run};
}

}  // namespace

std::shared_ptr<input::InputModel> validated_model(const Text& input, const IsValid& is_valid,
                                                   Effort effort) {
  // Each format costs a few runs of the validator, and the right one is seldom further down.
  constexpr std::size_t kMostTried = 4;
  std::vector<Format> formats = formats_of({&input, 1}, effort);
  if (formats.size() > kMostTried) formats.resize(kMostTried);
  std::shared_ptr<InferredModel> likeliest;
  for (Format& format : formats) {
    const auto model = std::make_shared<InferredModel>(std::move(format), std::span(&input, 1));
    if (has_valid_truncation(*model, input, is_valid)) return model;
    if (!likeliest) likeliest = model;
  }
  return likeliest;
}

std::shared_ptr<input::InputModel> guessed_model(const Text& failing,
                                                 std::vector<std::string> samples, Effort effort) {
  // Proposing rules takes about a second for this much. With fewer samples more rules stand, so it
  // is safe to leave out the largest.
  constexpr std::size_t kMostBytes = 4'000'000;
  std::ranges::stable_sort(samples, {}, &std::string::size);
  std::vector<Text> texts{failing};
  std::size_t bytes = 0;
  for (std::string& sample : samples) {
    bytes += sample.size();
    if (bytes > kMostBytes && texts.size() > 1) break;
    if (sample != failing.bytes()) texts.emplace_back(std::move(sample));
  }
  return std::make_shared<GuessedModel>(texts, effort);
}

std::vector<ShrinkPass> validated_passes(const IsValid& is_valid, Effort effort) {
  const auto draft = std::make_shared<Draft>(
      [=](const Text& failing) { return validated_model(failing, is_valid, effort); });
  std::vector<ShrinkPass> passes = shrinking::passes_on(draft);
  passes.push_back(beyond_format("try other formats", draft, is_valid, [=](const Attempt& attempt) {
    try_other_formats(*draft, attempt, effort);
  }));
  passes.push_back(
      beyond_format("drop without a format", draft, is_valid, shrinking::drop_unstructured));
  return passes;
}

std::vector<ShrinkPass> guessing_passes(std::function<std::vector<std::string>()> samples,
                                        Effort effort) {
  // The rules come from the input as it first failed, and never from a guess that followed it.
  const auto choose = [samples = std::move(samples), effort,
                       model = std::shared_ptr<input::InputModel>()](const Text& failing) mutable {
    if (!model) model = guessed_model(failing, samples(), effort);
    return model;
  };
  std::vector<ShrinkPass> passes = shrinking::passes_on(std::make_shared<Draft>(choose));
  for (ShrinkPass& pass : passes) pass.guesses = true;
  return passes;
}

}  // namespace flipcheck::infer
