#include "harness/stress/caveats.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

void add_caveats_of_failure(const Shrunk& shrunk, std::vector<std::string>& notes) {
  if (shrunk.end == Shrunk::End::out_of_time) {
    notes.emplace_back(
        "The time for shrinking ran out, so a smaller input may fail too. The rerun command goes "
        "on from this one.");
  }
  if (shrunk.end == Shrunk::End::interrupted) {
    notes.emplace_back("Shrinking was interrupted. This is the smallest failing input so far.");
  }
  if (shrunk.end == Shrunk::End::unconfirmed) {
    notes.emplace_back(
        "The smaller inputs that were found did not fail again on their own, under the real "
        "limits.");
  }
  if (shrunk.guessed) {
    notes.push_back(fmt::format(
        "No validator has seen this input. It keeps to what the other inputs have in common, so "
        "check it against the statement. It is saved as \"smaller\", and the valid input of {} "
        "that "
        "it was made from as \"failure\".",
        counted(shrunk.failure.test.input.size(), "byte")));
  }
}

void add_caveats_of_pass(const Task& task, const StressOptions& options, StressReport& report) {
  const Evidence& evidence = report.evidence;
  const auto note = [&](bool applies, const std::string& text) {
    if (applies) report.notes.push_back(text);
  };
  note(evidence[Fate::out_of_time] > 0,
       fmt::format("There was no time for {}.",
                   counted(evidence[Fate::out_of_time], "stored case")));
  note(evidence.slowest_seconds > 0.75 * task.oracle.limits.seconds,
       fmt::format(
           "Its slowest case took {:.2f} s of the {} s allowed. A judge's machine may be slower.",
           evidence.slowest_seconds, task.oracle.limits.seconds));
  if (options.only_case ||
      (options.subtask != 0 && task.subtasks[options.subtask - 1].stored_only)) {
    return;
  }

  // Small generators soon repeat themselves by chance, and that needs no warning.
  note(evidence[Fate::repeated] > evidence.generated(),
       fmt::format("The generator repeats itself: it gave only {} in {}.",
                   counted(evidence.generated(), "distinct case"),
                   counted(evidence.generated() + evidence[Fate::repeated], "run")));
  constexpr std::uint64_t kFewCases = 20;
  constexpr std::uint64_t kFewGames = 100;
  const bool thin = (task.cases.generate ? evidence.generated() : evidence.stored) < kFewCases ||
                    (task.cases.generate && !options.cases && evidence.tests < kFewGames);
  note(thin, fmt::format("This is thin evidence: only {}. {}", counted(evidence.compared(), "case"),
                         task.cases.generate ? "A larger --seconds or --cases tries more."
                                             : "There is no generator to make more."));
}

}  // namespace

void require_something_checked(const Evidence& evidence) {
  if (evidence.compared() > 0) return;
  if (evidence.limits_only() == 0) throw Error("there was no case to run, so nothing was compared");
  throw Error(
      fmt::format("nothing was compared: the program ended well on {}, but there was no reference "
                  "that answered any in time",
                  counted(evidence.limits_only(), "case")));
}

std::string caveat_of_unconfirmed(const Failure& failure) {
  return fmt::format(
      "It got {} once, on {}, in a fork server or beside other cases. That did not recur in a "
      "process on its own, so it is no verdict. Look for a shared file, or for chance.",
      code_of(failure.verdict), failure.test.name);
}

void add_caveats(const Task& task, const StressOptions& options, StressReport& report) {
  if (report.shrunk) return add_caveats_of_failure(*report.shrunk, report.notes);
  add_caveats_of_pass(task, options, report);
}

}  // namespace flipcheck
