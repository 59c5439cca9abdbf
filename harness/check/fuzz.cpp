// The fuzz target. Its inputs are plain ones, and each goes to every check whose spec takes it.
#include <fmt/format.h>

#include <cstdlib>
#include <flipcheck/detail/programs.hpp>

#include "harness/base/error.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/check/explanation.hpp"
#include "harness/check/mutation.hpp"
#include "harness/check/referee.hpp"

namespace flipcheck::check {
namespace {

struct FuzzedCheck {
  explicit FuzzedCheck(const Check& check) : caller(check) {}

  /// Returns what is wrong, if anything. Throws Error if there is no verdict.
  std::optional<std::string> fault_on(const std::string& input) {
    const Trial trial = referee.judge({.input = input, .origin = {Origin::Kind::generated}});
    ++(trial.fate == Fate::compared ? compared : too_large);
    return trial.failure ? std::optional(describe(caller.check, *trial.failure)) : std::nullopt;
  }

  Caller caller;
  Referee referee{caller, {.calls_fast_alone = false}};
  std::uint64_t compared = 0;
  std::uint64_t too_large = 0;
};

Checks all_checks;
std::deque<FuzzedCheck> fuzzed;

void say_what_was_compared() {
  for (const FuzzedCheck& each : fuzzed) {
    const Check& check = each.caller.check;
    warn(fmt::format("{}: compared {}, and left out {} that {} could not answer", check.name,
                     counted(each.compared, "input"), grouped(each.too_large),
                     check.name_of(Side::naive)));
  }
}

/// A function that does not fit its spec is a mistake in the declaration, and no finding.
bool require_fit(const Check& check) {
  const Case test{.input = check.domain.cases.generate(0, 0).value_or(Case()).input};
  Caller caller(check);
  caller.call_apart(test, {.naive = 1, .fast = 1});
  static_cast<void>(caller.failure(test));
  return true;
}

}  // namespace

void start_fuzzing(int argc, char** argv) try {
  all_checks = checks_called(check_named_in(argc, argv));
  if (run_each(all_checks, require_fit) != 0) std::exit(2);
  for (const Check& check : all_checks) fuzzed.emplace_back(check);
  std::atexit(say_what_was_compared);
} catch (const Error& error) {
  std::exit(report(error));
}

void fuzz(std::string_view text) {
  const std::string input(text);
  for (FuzzedCheck& each : fuzzed) {
    const Check& check = each.caller.check;
    if (check.domain.violation_in(input)) continue;
    try {
      const std::optional<std::string> fault = each.fault_on(input);
      if (!fault) continue;
      warn(fmt::format("{}: FAILED. {}To shrink it, give the saved input to the test program.",
                       check.name, *fault));
    } catch (const Error& error) {
      warn(fmt::format("{}: {}", check.name, error.what()));
    }
    std::abort();
  }
}

std::string mutated(std::string_view text, std::size_t room, unsigned seed, ByteMutator mutator) {
  constexpr int kMostTries = 30;
  Choices choices(seed);
  const input::Text original{std::string(text)};
  const std::size_t first = choices.below(static_cast<int>(all_checks.size()));
  const Domain* domain = &all_checks[first].domain;
  // A check's first inputs must be fresh ones, and later those bring what small changes cannot.
  std::optional<input::Document> document;
  for (std::size_t at = choices.one_in(20) ? all_checks.size() : 0; at < all_checks.size(); ++at) {
    const Domain& next = all_checks[(first + at) % all_checks.size()].domain;
    if (!(document = next.model->read(original))) continue;
    domain = &next;
    break;
  }
  for (int tries = 0; tries < kMostTries; ++tries) {
    std::string input = document && tries < kMostTries / 2
                            ? mutation_of(*document, *domain, choices, mutator)
                            : fresh_input(*domain, choices);
    if (input.size() <= room && input != text && !domain->violation_in(input)) return input;
  }
  return std::string(text.substr(0, room));
}

}  // namespace flipcheck::check
