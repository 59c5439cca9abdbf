#include "harness/generator/generator.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/engine/choices.hpp"
#include "harness/generator/reduce.hpp"
#include "harness/generator/survey.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

using generation::Generated, generation::GeneratorProgram, generation::GeneratorRunner,
    generation::Recipe, generation::Reducer, generation::Survey;

/// The cap on the sizes of case `index`, or nothing for a plain case. Small cases come first, as a
/// failure among them is quick to find and to shrink, and a brute force can answer them.
std::optional<std::uint64_t> cap_for(std::uint64_t index, const Survey& survey, Choices& choices) {
  const bool early = survey.is_large ? index < 256 && index % 64 != 63 : index < 16;
  if (survey.size_sites.empty() || (!early && index % 4 != 0)) return std::nullopt;
  return choices.between(2, static_cast<int>(std::min<std::uint64_t>(4 + index / 2, 32)));
}

}  // namespace

struct Generator::State {
  GeneratorRunner runner;
  Survey survey{};
  bool is_native = false;
};

Generator::Generator(const Source& source, Words arguments) {
  const bool seed_is_our_idea = arguments.empty();
  State state{
      .runner = GeneratorRunner(source, seed_is_our_idea ? Words{"{seed}"} : std::move(arguments)),
      .is_native = is_c_or_cpp(source.path)};
  try {
    state.survey = survey_of(state.runner);
  } catch (const Error&) {
    // It may refuse an argument, or take ours for a size.
    state.runner = state.runner.without_arguments();
    if (!seed_is_our_idea || !state.runner.try_run({})) throw;
    state.survey = survey_of(state.runner);
  }
  state_ = std::make_shared<const State>(std::move(state));
}

Case Generator::generate(std::uint64_t seed, std::uint64_t index) const {
  Choices choices(seed, index);
  const Recipe plain{.seed = choices.bits()};
  const auto as_case = [&](Generated made, const Recipe& recipe) {
    return Case{.name = fmt::format("generated case {} of seed {}", index + 1, seed),
                .input = std::move(made.text),
                .origin = {Origin::Kind::generated, index},
                .draws = recipe.encoded()};
  };
  if (const auto cap = cap_for(index, state_->survey, choices)) {
    const Recipe small = state_->survey.small_case(plain.seed, *cap);
    if (auto made = state_->runner.try_run(small)) return as_case(*std::move(made), small);
  }
  return as_case(state_->runner.run(plain), plain);
}

ShrinkPass Generator::pass() const {
  const auto reducer = std::make_shared<Reducer>(state_->runner, state_->survey);
  return {
      .name = "through the generator",
      .run = [reducer](const Case& start, const Attempt& attempt) { reducer->run(start, attempt); },
      .share = 0.4};
}

std::vector<std::string> Generator::notes() const {
  using Control = GeneratorProgram::Control;
  const auto& [runner, survey, is_native] = *state_;
  std::vector<std::string> notes;
  const auto note = [&](const std::string& text) {
    notes.push_back("T" + state_->runner.name().substr(1) + text);
  };
  if (!survey.file.empty()) {
    note(fmt::format(" writes {}, which is taken as the input.", printable(survey.file)));
  }
  if (runner.control() == Control::none) {
    note(fmt::format(
        " runs as it is, as {}. Its cases repeat only if it seeds itself from its argument, "
        "and a failure is not shrunk through it.",
        is_native ? "it does not build with flipcheck's random numbers"
                  : "flipcheck cannot supply random numbers in its language"));
  } else if (runner.control() == Control::seed) {
    note(" has Math.random seeded, but a failure is not shrunk through it.");
  } else if (survey.reuses_numbers) {
    note(" uses the same random numbers twice, so a failure is not shrunk through it.");
  } else if (!survey.draws) {
    note(" takes no numbers that flipcheck can steer, so a failure is not shrunk through it.");
  }
  return notes;
}

}  // namespace flipcheck
