// Where a verdict rests on less than it seems to, the report says so.
#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/stress/diagnosis.hpp"

namespace flipcheck {
namespace {

void add_caveats_of_failure(const Shrunk& shrunk, std::vector<std::string>& notes) {
  const Failure& shown = shrunk.smallest();
  if (shown.is_intermittent()) {
    notes.push_back(fmt::format("It fails only now and then: in {} of {} on this input.",
                                shown.failing_runs, counted(shown.runs, "run")));
  }
  if (shrunk.end == Shrunk::End::out_of_time) {
    notes.emplace_back(
        "The time for shrinking ran out, so a smaller input may fail too. The rerun command goes "
        "on from this one.");
  }
  if (shrunk.end == Shrunk::End::interrupted) {
    notes.emplace_back("Shrinking was interrupted. This is the smallest failing input so far.");
  }
  // A timeout's candidates get a shorter limit, so it is normal that they pass under the real one.
  if (shrunk.end == Shrunk::End::unconfirmed && shown.verdict != Verdict::TLE) {
    notes.emplace_back("The smaller inputs that were found did not fail again on their own.");
  }
  if (shrunk.guessed) {
    notes.push_back(fmt::format(
        "No validator has seen this input. It keeps to what the other inputs have in common, so "
        "check it against the statement. It is saved as \"smaller\", and the valid input of {} "
        "that it was made from as \"failure\".",
        counted(shrunk.failure.test.input.size(), "byte")));
  }
}

void add_caveats_of_pass(const Task& task, const StressOptions& options, StressReport& report) {
  const Evidence& evidence = report.evidence;
  const auto note = [&](bool applies, const std::string& text) {
    if (applies) report.notes.push_back(text);
  };
  const double limit = task.oracle.limits.seconds;
  note(evidence[Fate::out_of_time] > 0,
       fmt::format("There was no time for {}.",
                   counted(evidence[Fate::out_of_time], "stored case")));
  note(evidence.slowest_seconds > 0.75 * limit,
       fmt::format(
           "Its slowest case took {:.2f} s of the {} s allowed. A judge's machine may be slower.",
           evidence.slowest_seconds, limit));
  if (options.only_case || evidence.whole ||
      (options.subtask != 0 && task.subtasks[options.subtask - 1].stored_only)) {
    return;
  }

  const bool has_no_reference = evidence[Fate::no_reference] > 0;
  note(has_no_reference,
       fmt::format("There is no reference, so only the {} compared. The other cases were held to "
                   "the limits alone. Give --reference FILE to compare them too.",
                   evidence.stored == 1 ? "stored test was" : "stored tests were"));
  note(
      evidence.refused_extremes > 0,
      evidence.refused_extremes < evidence.extremes
          ? "The validator refused some of the spec's extreme cases, so those did not run."
          : "The validator refused all of the spec's extreme cases, so the largest inputs were not "
            "tried. To try them, give a generator that makes valid ones.");
  if (has_no_reference || !report.samples.empty()) return;
  const bool generates = static_cast<bool>(task.cases.generate);
  // A spec's repeats say nothing, as its enumeration goes over the small cases again.
  note(generates && !task.cases.enumeration.at && !task.has_judges_tests &&
           evidence[Fate::repeated] > evidence.distinct_generated &&
           evidence.distinct_generated < kBudgets.least_cases,
       fmt::format("The generator repeats itself: it gave only {} in {}.",
                   counted(evidence.distinct_generated, "distinct case"),
                   counted(evidence.drawn, "run")));
  constexpr std::uint64_t kFewCases = 20;
  const bool thin = generates ? evidence.generated() < kFewCases ||
                                    (!options.cases && evidence.tests < kBudgets.least_cases)
                              : evidence.stored < kFewCases && !task.has_judges_tests;
  note(thin && !evidence.ran_dry,
       fmt::format("This is thin evidence: only {}. {}", counted(evidence.compared(), "case"),
                   generates ? "A larger --seconds or --cases tries more."
                             : "There is no generator to make more."));
}

}  // namespace

void add_caveats(const Task& task, const StressOptions& options, StressReport& report) {
  if (report.shrunk) return add_caveats_of_failure(*report.shrunk, report.notes);
  add_caveats_of_pass(task, options, report);
}

}  // namespace flipcheck
