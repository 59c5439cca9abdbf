#include "harness/generator/generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "harness/base/text.hpp"
#include "harness/engine/choices.hpp"
#include "harness/generator/probe.hpp"
#include "harness/generator/reduce.hpp"
#include "harness/infer/passes.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

using generator::Admits, generator::DrawPlan, generator::Generated, generator::GeneratorProgram,
    generator::GeneratorRunner, generator::Reducer, generator::Traits;

/// Small cases come first, as a failure among them is quick to find and to shrink, and a brute
/// force can answer them. After those, one case in four is small.
bool is_small_case(std::uint64_t index, const Traits& traits) {
  const bool early = traits.is_large ? index < 256 && index % 64 != 63 : index < 16;
  return early || index % 4 == 0;
}

/// `admits_for` is called once, with the failure that the pass first meets.
ShrinkPass pass_through(Reducer reducer, std::function<Admits(const std::string&)> admits_for) {
  struct Kept {
    Reducer reducer;
    std::optional<Admits> admits{};
  };
  const auto run = [kept = std::make_shared<Kept>(Kept{std::move(reducer)}),
                    admits_for = std::move(admits_for)](const Case& start, const Attempt& attempt) {
    if (!kept->admits) kept->admits = admits_for(start.input);
    kept->reducer.run(start, attempt, *kept->admits);
  };
  return {.name = "through the generator", .run = run, .share = 0.4};
}

}  // namespace

struct Generator::State {
  GeneratorRunner runner;
  Traits traits{};
  bool is_native = false;
};

Generator::Generator(const Source& source, Words arguments) {
  State state{.runner = GeneratorRunner(source, std::move(arguments)),
              .is_native = is_c_or_cpp(source.path)};
  if (state.runner.arguments().empty()) state.runner = seeded_if_needed(state.runner);
  state.traits = probe(state.runner);
  state_ = std::make_shared<const State>(std::move(state));
}

Case Generator::generate(std::uint64_t seed, std::uint64_t index) const {
  return generate(seed, index, is_small_case(index, state_->traits));
}

Case Generator::generate_small(std::uint64_t seed, std::uint64_t index) const {
  return generate(seed, index, /*small=*/true);
}

Case Generator::generate(std::uint64_t seed, std::uint64_t index, bool small) const {
  Choices choices(seed, index);
  const DrawPlan plain{.seed = choices.bits()};
  const auto as_case = [&](Generated made, const DrawPlan& plan) {
    Case test = generated_case(std::move(made.text), seed, index);
    test.draws = plan.encoded();
    return test;
  };
  if (small && !state_->traits.size_sites.empty()) {
    const auto highest_cap = static_cast<int>(std::min<std::uint64_t>(4 + index / 2, 32));
    const DrawPlan capped = state_->traits.small_case(plain.seed, choices.between(2, highest_cap));
    if (auto made = state_->runner.try_run(capped)) return as_case(*std::move(made), capped);
  }
  return as_case(state_->runner.run(plain), plain);
}

std::vector<ShrinkPass> Generator::passes(Samples samples) const {
  const auto& [runner, traits, is_native] = *state_;
  if (!traits.can_replay()) samples = nullptr;  // Each candidate is then a case like any other.
  const auto by_the_samples = [samples](const std::string& failing) {
    if (!samples) return Admits();
    return Admits(std::bind_front(&input::InputModel::admits,
                                  infer::guessed_model(input::Text(failing), samples())));
  };
  std::vector passes{pass_through({runner, traits, kBudgets.exploring.runs}, by_the_samples)};
  if (!samples) return passes;

  // A guess is worth showing beside the valid failure only if it is shorter.
  const auto if_shorter = [](const std::string& failing) -> Admits {
    return [size = failing.size()](const std::string& input) { return input.size() < size; };
  };
  passes.push_back(pass_through({runner, traits, /*explorations=*/0}, if_shorter));
  passes.back().guesses = true;
  return passes;
}

const std::vector<fs::path>& Generator::files() const { return state_->runner.files(); }

std::vector<std::string> Generator::notes() const {
  using Control = GeneratorProgram::Control;
  const auto& [runner, traits, is_native] = *state_;
  std::vector<std::string> notes;
  const auto note = [&](const std::string& text) {
    notes.push_back("T" + state_->runner.name().substr(1) + text);
  };
  if (!traits.file.empty()) {
    note(fmt::format(" writes {}, which is taken as the input.", printable(traits.file)));
  }
  if (runner.control() == Control::none) {
    note(
        fmt::format(" runs as it is, as {}. Its cases repeat only if it seeds itself from {}, "
                    "and a failure is not shrunk through it.",
                    is_native ? "it does not build with flipcheck's random numbers"
                              : "flipcheck cannot supply random numbers in its language",
                    runner.arguments().empty() ? "--gen-args {seed}" : "its argument"));
  } else if (runner.control() == Control::seed) {
    note(" has Math.random seeded, but a failure is not shrunk through it.");
  } else if (traits.reuses_numbers) {
    note(" uses the same random numbers twice, so a failure is not shrunk through it.");
  } else if (!traits.draws) {
    note(" takes no numbers that flipcheck can replay, so a failure is not shrunk through it.");
  }
  return notes;
}

}  // namespace flipcheck
