#include "harness/stress/result.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/stress/budgets.hpp"

namespace flipcheck {
namespace {

[[noreturn]] void refuse_for_doubt(const Failure& doubt, const StressOptions& options) {
  const std::string saved = options.save ? options.save(doubt).string() : "";
  throw Error(fmt::format(
      "there is no verdict: the program got {} once, on {}, and then passed that input {}. It may "
      "fail at random. Look for random numbers, addresses, the clock or a shared file.{}",
      code_of(doubt.verdict), doubt.test.name, counted(doubt.runs - 1, "time"),
      saved.empty() ? "" : "\nThe input is saved as " + saved));
}

[[noreturn]] void refuse_for_no_comparison(const Evidence& evidence) {
  if (evidence.limits_only() == 0) {
    throw Error(evidence[Fate::invalid] > 0
                    ? "the validator refuses every case of the spec, so one of the two is wrong. "
                      "To see a case, use `flipcheck gen --spec`"
                    : "there was no case to run, so nothing was compared");
  }
  const char* const reason = evidence[Fate::no_reference] > 0
                                 ? "no reference was given. Give --reference FILE or --checker FILE"
                                 : "the reference answered none of them";
  throw Error(fmt::format(
      "nothing was compared: the program kept to its limits on {}, the slowest in {:.3f} s, but {}",
      counted(evidence.limits_only(), "case"), evidence.slowest_seconds, reason));
}

std::string what_fell_short(const Evidence& evidence) {
  const std::uint64_t compared = evidence.generated();
  if (evidence.ran_dry && evidence.limits_only() == 0) {
    return "The generator gives the same input every time. Seed its random numbers from its "
           "argument";
  }
  if (evidence.limits_only() > compared) {
    return fmt::format("The reference {} {} more. Narrow the limits, so that more cases are small",
                       evidence[Fate::reference_crashed] > 0 ? "crashed on" : "was too slow for",
                       grouped(evidence.limits_only()));
  }
  if (evidence[Fate::repeated] > evidence.total() / 2) {
    return "The generator repeats itself. If the clock seeds it, use its argument instead, and "
           "give "
           "--gen-args {seed}";
  }
  if (evidence[Fate::invalid] > compared) {
    return fmt::format("The validator refused {} more", grouped(evidence[Fate::invalid]));
  }
  return fmt::format(
      "The cases are slow: the solution took up to {:.2f} s, and the rest of the time went on the "
      "generator, the reference and the checker",
      evidence.slowest_seconds);
}

/// A run that names its own budget has said how much evidence it wants.
void require_enough_cases(const Task& task, const StressOptions& options,
                          const Evidence& evidence) {
  if (!options.is_default_run() || !task.cases.generate || task.has_judges_tests) return;
  // With stored answers alone, the generated cases can only be held to the limits.
  if (evidence[Fate::no_reference] > 0) return;
  const bool tried_all = evidence.whole || (evidence.ran_dry && evidence.limits_only() == 0 &&
                                            evidence.distinct_generated > 1);
  if (tried_all || evidence.generated() >= kBudgets.least_cases) return;
  throw Error(fmt::format(
      "there is no verdict: no case failed, but only {} could be compared, and AC needs {}. {}.\n"
      "--cases N or --seconds S accepts less.",
      counted(evidence.generated(), "generated case"), kBudgets.least_cases,
      what_fell_short(evidence)));
}

}  // namespace

void decide(const Task& task, const StressOptions& options, const std::optional<Failure>& doubt,
            StressReport& report) {
  if (const Failure* const failure = report.failure()) {
    report.verdict = failure->verdict;
    if (report.verdict == Verdict::RE) require_working_runtime(options.source, task.oracle.limits);
  } else if (doubt) {
    refuse_for_doubt(*doubt, options);
  }
  // A helper's fault is the better explanation of too little evidence, so it comes first.
  if (task.review) task.review(report);
  if (report.verdict != Verdict::AC) return;
  if (report.evidence.compared() == 0) refuse_for_no_comparison(report.evidence);
  require_enough_cases(task, options, report.evidence);
}

}  // namespace flipcheck
