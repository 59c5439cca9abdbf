#include "harness/stress/stress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/stress/caveats.hpp"
#include "harness/stress/diagnosis.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

constexpr double kDefaultSeconds = 4;
constexpr double kSanitizerSeconds = 1.5;

class StressRun {
 public:
  StressRun(const Task& task, const StressOptions& options)
      : task_(task),
        options_(options),
        report_{.problem = task.name,
                .program = options.command.empty()
                               ? options.source.path.string()
                               : fmt::to_string(fmt::join(options.command, " ")),
                .seed = options.seed} {
    for (int number = 1; !options.only_case && number <= std::ssize(task.subtasks); ++number) {
      if (options.subtask != 0 && options.subtask != number) continue;
      report_.subtasks.push_back({number, task.subtasks[number - 1]});
    }
  }

  StressReport run() {
    const Stopwatch clock;
    if (std::optional<Program> program = build_or_reject()) {
      const ProgramJudge judge(task_.oracle, *std::move(program));
      find_failure(judge);
      if (!report_.shrunk) {
        if (judge.unconfirmed()) {
          report_.notes.push_back(caveat_of_unconfirmed(*judge.unconfirmed()));
        }
        try_respellings(judge);
        if (options_.sanitize) find_undefined_behaviour(judge);
      }
      // Only now, as the sanitizers need no answer to find a fault.
      if (!report_.shrunk) require_something_checked(report_.evidence);
      if (report_.shrunk) {
        report_.verdict = report_.failure()->verdict;
        if (report_.verdict == Verdict::RE)
          require_working_runtime(options_.source, task_.oracle.limits);
        const auto rebuild = [&](Variant variant) { return build(variant); };
        diagnose(task_, options_, judge, rebuild, report_);
      }
      add_caveats(task_, options_, report_);
    }
    report_.seconds = clock.seconds() - report_.build_seconds;
    return std::move(report_);
  }

 private:
  Program timed_build(Variant variant) {
    const Stopwatch clock;
    Program program = build_program(options_.source, variant);
    report_.build_seconds += clock.seconds();
    return program;
  }

  std::optional<Program> build_or_reject() try {
    return options_.command.empty() ? timed_build(Variant::plain)
                                    : command_program(options_.command);
  } catch (const CompileError& error) {
    report_.verdict = Verdict::CE;
    report_.messages = abridged(error.what(), 40);
    for (SubtaskResult& result : report_.subtasks) result.verdict = Verdict::CE;
    return std::nullopt;
  }

  /// The plain build stands whatever becomes of these.
  std::optional<Program> build(Variant variant) try {
    if (!variants_.contains(variant)) {
      variants_[variant] = std::nullopt;
      if (is_c_or_cpp(options_.source.path)) variants_[variant] = timed_build(variant);
    }
    return variants_[variant];
  } catch (const Error&) {
    return std::nullopt;
  }

  /// `seconds` applies unless the user asked for a number of cases.
  [[nodiscard]] Plan plan(int subtask, double seconds) const {
    Plan plan{.seed = options_.seed, .first = options_.last_failure, .jobs = options_.jobs};
    plan.generated = options_.cases ? Budget{.cases = *options_.cases} : Budget{.seconds = seconds};
    // The first stored cases are the most telling, and run however short the time that was asked
    // for.
    if (options_.seconds) plan.stored = {.seconds = seconds / 2, .at_least = 4};
    if (subtask != 0 && task_.subtasks[subtask - 1].stored_only) plan.generated.cases = 0;
    if (plan.first && subtask != 0 && !scoped(subtask).shrinking.is_valid(plan.first->input))
      plan.first.reset();
    if (options_.only_case) {
      plan.first = options_.only_case;
      plan.stored.cases = plan.generated.cases = 0;
    }
    return plan;
  }

  [[nodiscard]] Task scoped(int subtask) const {
    return subtask == 0 ? task_ : task_.narrowed(subtask);
  }

  void fail_subtasks(const Failure& failure) {
    for (SubtaskResult& result : report_.subtasks) {
      if (result.verdict == Verdict::AC &&
          scoped(result.number).shrinking.is_valid(failure.test.input)) {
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
  void find_failure(const ProgramJudge& judge) {
    const auto shrink_it = [&] {
      report_.shrunk =
          shrink(scoped(options_.subtask).shrinking, std::cref(judge), report_.shrunk->failure);
      fail_subtasks(report_.shrunk->failure);
    };
    double seconds = options_.seconds.value_or(kDefaultSeconds);
    for (std::optional<int> scope = options_.subtask; scope; scope = undecided_subtask()) {
      auto failure =
          search(scoped(*scope).cases, std::cref(judge), plan(*scope, seconds), report_.evidence);
      if (!failure) break;
      fail_subtasks(*failure);
      report_.shrunk = Shrunk{*std::move(failure)};
      // Shrinking often decides the narrower subtasks too, but a timeout's is slow, so it waits.
      if (report_.failure()->verdict != Verdict::TLE) shrink_it();
      if (report_.shrunk->end == Shrunk::End::interrupted) return report_.subtasks.clear();
      seconds = options_.seconds.value_or(kDefaultSeconds) / 4;
    }
    if (report_.shrunk && report_.failure()->verdict == Verdict::TLE) shrink_it();
  }

  void try_respellings(const ProgramJudge& judge) {
    for (const auto& [test, note] : options_.respellings) {
      if (judge(test, {Purpose::search}).failure) report_.notes.push_back(note);
    }
  }

  void find_undefined_behaviour(const ProgramJudge& plain) {
    if (!is_c_or_cpp(options_.source.path)) return;
    const std::optional<Program> program = build(Variant::sanitized);
    if (!program) {
      report_.notes.emplace_back(
          "It does not build with ASan and UBSan, so that pass was skipped.");
      return;
    }
    const ProgramJudge judge(task_.oracle, *program);
    Plan short_pass =
        plan(options_.subtask, std::max(kSanitizerSeconds, options_.seconds.value_or(0) / 4));
    if (!options_.seconds && !options_.cases) short_pass.stored.seconds = 10;
    Evidence evidence;
    auto failure = search(scoped(options_.subtask).cases, std::cref(judge), short_pass, evidence);
    report_.sanitized_cases = evidence.compared();
    if (failure) {
      // With no finding, it may be a case that the plain pass did not reach, and would fail too.
      const std::optional<Failure> ordinary =
          failure->message.empty() ? plain(failure->test, {}).failure : std::nullopt;
      report_.shrunk = shrink(scoped(options_.subtask).shrinking,
                              std::cref(ordinary ? plain : judge), ordinary.value_or(*failure));
      if (ordinary) fail_subtasks(report_.shrunk->failure);
      return;
    }
    if (evidence[Fate::out_of_time] > 0 && !options_.seconds) {
      report_.notes.push_back(fmt::format("There was no time for {} under ASan and UBSan.",
                                          counted(evidence[Fate::out_of_time], "stored case")));
    }
    if (evidence.limits_only() > 0) {
      report_.notes.push_back(fmt::format(
          "Under ASan and UBSan it did not start or did not finish on {}, which are not counted. "
          "A slow solution can cause that, and so can `ulimit -v`.",
          counted(evidence.limits_only(), "case")));
    }
  }

  const Task& task_;
  const StressOptions& options_;
  StressReport report_;
  std::map<Variant, std::optional<Program>> variants_;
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

StressReport stress(const Task& task, const StressOptions& options) {
  return StressRun(task, options).run();
}

}  // namespace flipcheck
