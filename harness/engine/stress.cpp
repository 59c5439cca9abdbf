#include "harness/engine/stress.hpp"

#include <algorithm>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/engine/diagnosis.hpp"

namespace flipcheck {
namespace {

constexpr double kDefaultSeconds = 4;
constexpr double kSanitizerSeconds = 1.5;

class StressRun {
 public:
  StressRun(const Problem& problem, const StressOptions& options)
      : problem_(problem),
        options_(options),
        report_{.problem = problem.id,
                .program = options.command.empty() ? options.source.string()
                                                   : joined(options.command, " "),
                .seed = options.seed} {
    for (int number = 1; !options.only_case && number <= std::ssize(problem.subtasks); ++number) {
      if (options.subtask != 0 && options.subtask != number) continue;
      report_.subtasks.push_back({number, problem.subtasks[number - 1]});
    }
  }

  StressReport run() {
    const Stopwatch clock;
    try {
      const Judge judge(problem_, build(Variant::plain), options_.limits, options_.jobs);
      find_failure(judge);
      if (report_.failure) {
        diagnose(problem_, options_, judge, report_);
      } else {
        check_crlf(judge);
        if (options_.sanitize && is_c_or_cpp(options_.source)) find_undefined_behaviour(judge);
      }
      if (report_.failure) report_.verdict = report_.failure->judgement.verdict;
    } catch (const CompileError& error) {
      report_.verdict = Verdict::CE;
      report_.messages = abridged(error.what(), 40);
      for (SubtaskResult& result : report_.subtasks) result.verdict = Verdict::CE;
    }
    report_.seconds = clock.seconds() - report_.build_seconds;
    return std::move(report_);
  }

 private:
  Program build(Variant variant) {
    if (!options_.command.empty()) return command_program(options_.command);
    const Stopwatch clock;
    Program program = build_program(options_.source, options_.limits, variant);
    report_.build_seconds += clock.seconds();
    return program;
  }

  /// `seconds` applies unless the user asked for a number of cases.
  [[nodiscard]] HuntPlan plan(int subtask, double seconds) const {
    HuntPlan plan{corpus_of(problem_), {}, options_.seed, subtask, options_.jobs};
    std::erase_if(plan.stored,
                  [&](const Case& test) { return !is_valid(problem_, test.input, subtask); });
    plan.generated = options_.cases ? Budget{.cases = *options_.cases} : Budget{.seconds = seconds};
    if (options_.only_case) plan.stored = {*options_.only_case};
    if (options_.only_case || subtask == 1) plan.generated = {.cases = 0};
    return plan;
  }

  void fail_subtasks(const Judgement& failure) {
    for (SubtaskResult& result : report_.subtasks) {
      if (result.verdict == Verdict::AC && is_valid(problem_, failure.input, result.number)) {
        result.verdict = failure.verdict;
      }
    }
  }

  /// The widest subtask with points that has not failed. Each holds those before it.
  [[nodiscard]] std::optional<int> undecided_subtask() const {
    std::optional<int> widest;
    for (const SubtaskResult& result : report_.subtasks) {
      if (result.earned() > 0) widest = result.number;
    }
    return widest;
  }

  /// The failure that is reported is from the narrowest subtask, as it is the smallest.
  void find_failure(const Judge& judge) {
    const auto shrink_it = [&] {
      Judgement& failure = report_.failure->judgement;
      failure = shrink_failure(problem_, judge, failure);
      fail_subtasks(failure);
    };
    double seconds = options_.seconds.value_or(kDefaultSeconds);
    for (std::optional<int> scope = options_.subtask; scope; scope = undecided_subtask()) {
      std::optional<Catch> caught = hunt(problem_, judge, plan(*scope, seconds), report_.coverage);
      if (!caught) break;
      report_.failure = std::move(caught);
      fail_subtasks(report_.failure->judgement);
      // Shrinking often decides the narrower subtasks too, but a timeout's is slow, so it waits.
      if (report_.failure->judgement.verdict != Verdict::TLE) shrink_it();
      seconds = options_.seconds.value_or(kDefaultSeconds) / 4;
    }
    if (report_.failure && report_.failure->judgement.verdict == Verdict::TLE) shrink_it();
  }

  void check_crlf(const Judge& judge) {
    const Case test = options_.only_case.value_or(samples_of(problem_).back());
    if (judge.judge(replaced(test.input, "\n", "\r\n")).verdict == Verdict::AC) return;
    report_.notes.emplace_back(
        "It fails when the input's lines end with CRLF. That is no fault by the statement, but "
        "some judges' files, and files saved on Windows, have it.");
  }

  void find_undefined_behaviour(const Judge& plain) {
    Program program;
    try {
      program = build(Variant::sanitized);
    } catch (const CompileError&) {
      report_.notes.emplace_back(
          "It does not build with ASan and UBSan, so that pass was skipped.");
      return;
    }
    // Sanitizers are slow and large, and neither is a finding, so these limits only save time.
    const Limits roomy{2, 4 * options_.limits.memory_mib + 512, options_.limits.output_mib};
    const Judge judge(problem_, program, roomy, options_.jobs, Variant::sanitized);
    HuntPlan short_pass = plan(options_.subtask, kSanitizerSeconds);
    short_pass.generated.seconds = std::max(kSanitizerSeconds, options_.seconds.value_or(0) / 4);
    Coverage coverage;
    report_.failure = hunt(problem_, judge, short_pass, coverage);
    report_.sanitized_cases = coverage.cases();
    if (!report_.failure) return;
    report_.failure->judgement = shrink_failure(problem_, judge, report_.failure->judgement);
    diagnose_undefined(problem_, options_, plain, judge, report_);
  }

  const Problem& problem_;
  const StressOptions& options_;
  StressReport report_;
};

}  // namespace

int StressReport::score() const {
  int points = 0;
  for (const SubtaskResult& result : subtasks) points += result.earned();
  return points;
}

int StressReport::full_score() const {
  int points = 0;
  for (const SubtaskResult& result : subtasks) points += result.subtask.points;
  return points;
}

StressReport stress(const Problem& problem, const StressOptions& options) {
  return StressRun(problem, options).run();
}

}  // namespace flipcheck
