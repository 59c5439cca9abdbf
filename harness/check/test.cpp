// The test program: each check in turn, from its stored inputs to its report.
#include <fmt/format.h>

#include <algorithm>
#include <flipcheck/detail/programs.hpp>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/check/explanation.hpp"
#include "harness/check/isolated_search.hpp"

namespace flipcheck::check {
namespace {

fs::path saved_failure_of(const Check& check) {
  return fs::path("flipcheck-out") / (check.name + ".in");
}

/// A saved failure that the spec no longer takes is from an earlier version of the check.
std::vector<Case> stored_for(const Check& check, const Options& options) {
  std::vector<Case> cases = options.given.value_or(std::vector<Case>());
  const fs::path saved = saved_failure_of(check);
  if (!options.given && fs::exists(saved)) {
    cases.push_back(
        {.input = read_text(saved, 256 * kMebibyte), .origin = {Origin::Kind::last_failure}});
  }
  std::erase_if(cases, [&](const Case& test) { return check.domain.violation_in(test.input); });
  return cases;
}

/// Each file goes to every check whose spec takes it, and there must be one.
void require_takers(const Checks& checks, const Case& file) {
  std::string reasons;
  for (const Check& check : checks) {
    const std::optional<spec::Violation> violation = check.domain.violation_in(file.input);
    if (!violation) return;
    reasons +=
        fmt::format("{}:{}: {}: {}\n", file.name, violation->line, check.name, violation->message);
  }
  throw Error(reasons);
}

std::string command_to_repeat(const Check& check, const Options& options, const Origin& origin) {
  // The search gives a quarter of the cases or more to each kind, so this many reach that one.
  const std::uint64_t cases =
      options.cases.value_or(std::max<std::uint64_t>(1000, 4 * origin.index + 4));
  return fmt::format(
      "{} --check {} --seed {} --cases {}{}", shell_quoted(options.program), check.name,
      options.seed, cases,
      options.time_limit ? fmt::format(" --time-limit {}", *options.time_limit) : "");
}

/// The verdict stands even where the input cannot be saved.
std::string save(const Check& check, const std::string& input) try {
  const fs::path path = saved_failure_of(check);
  write_file(path, input);
  return fmt::format("The input is saved as {}, and is tried first next time.\n", path.string());
} catch (const Error& error) {
  return fmt::format("The input is not saved: {}.\n", error.what());
}

void print_verdict(const Check& check, const std::string& verdict, const std::string& details) {
  fmt::print("{}: {}\n{}", check.name, verdict, printable(indented(details)));
  std::fflush(stdout);
}

bool passes(const Check& check, const Options& options) {
  std::vector<Case> stored = stored_for(check, options);
  if (options.given && stored.empty()) return true;
  Caller caller(check);
  const SearchResult result = search_isolated(caller, options, std::move(stored));
  if (!result.failure) {
    const std::string seed = options.given ? "" : fmt::format(" with seed {}", options.seed);
    print_verdict(check, painted("passed", Colour::green) + seed, result.summary);
    return true;
  }

  const Origin& origin = result.failure->test.origin;
  const Explanation explanation = explain(caller, *result.failure, options.time_limit);
  std::string details = explanation.text + save(check, explanation.input);
  std::string where = " on its last failure";
  if (options.given) {
    where = " on " + printable(options.given->at(origin.index).name);
  } else if (origin.kind != Origin::Kind::last_failure) {
    where = " after " + counted(result.evidence.compared(), "case");
    details += "To repeat the run: " + command_to_repeat(check, options, origin);
  }
  print_verdict(check, painted("FAILED", Colour::red) + where, details);
  return false;
}

}  // namespace

int run_tests(int argc, char** argv) try {
  const std::optional<Options> options = options_in(argc, argv);
  if (!options) return 0;
  const Checks checks = checks_called(options->check);
  if (options->given) {
    for (const Case& file : *options->given) require_takers(checks, file);
  }
  return run_each(checks, [&](const Check& check) { return passes(check, *options); });
} catch (const std::exception& error) {
  return report(error);
}

}  // namespace flipcheck::check
