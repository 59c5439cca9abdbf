#include "harness/stress/stress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/stress/diagnosis.hpp"
#include "harness/stress/plans.hpp"
#include "harness/stress/result.hpp"
#include "harness/stress/sanitizer_judge.hpp"
#include "harness/stress/small_first.hpp"

namespace flipcheck {
namespace {

/// The phases of a run on a program that builds, in the order of run().
class StressRun {
 public:
  StressRun(const Task& task, const StressOptions& options, Solution& solution,
            StressReport& report)
      : whole_(task),
        task_(within(options.subtask)),
        options_(options),
        solution_(solution),
        report_(report),
        plain_(task.oracle, solution.plain()) {}

  void run() {
    search_each_subtask();
    if (!report_.shrunk) rerun_in_fresh_processes();
    if (!report_.shrunk) try_respellings();
    if (!report_.shrunk) search_under_sanitizers();
    list_samples();
    decide(task_, options_, judge_.doubt(), report_);
    explain();
  }

 private:
  [[nodiscard]] Task within(int subtask) const {
    if (subtask == 0) return whole_;
    Task narrowed = whole_.narrowed(subtask);
    narrowed.oracle = whole_.oracle;
    return narrowed;
  }

  /// The failure that is reported is from the narrowest subtask, as it is the smallest.
  void search_each_subtask() {
    double share = 1;
    for (std::optional<int> scope = options_.subtask; scope; scope = undecided_subtask()) {
      const Task narrowed = within(*scope);
      auto failure = search(narrowed.cases, std::ref(judge_),
                            plan_of_search(narrowed, options_, *scope, share), report_.evidence);
      if (!failure) break;
      take(*std::move(failure));
      // Shrinking often decides the narrower subtasks too, but a timeout's is slow, so it waits.
      if (report_.failure()->verdict != Verdict::TLE) shrink_with(std::ref(judge_));
      if (report_.shrunk->end == Shrunk::End::interrupted) return report_.subtasks.clear();
      share = kBudgets.subtask_share;
    }
    if (!report_.shrunk) return;
    if (report_.failure()->verdict == Verdict::TLE) return follow_up_timeout();
    if (report_.failure()->test.input.size() > kBudgets.readable_bytes && !task_.has_judges_tests) {
      take_small_first();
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

  /// It is saved at once, so that nothing that goes wrong later can lose it.
  void take(Failure failure) {
    if (options_.save) options_.save(failure);
    report_.shrunk = Shrunk{std::move(failure)};
    fail_subtasks();
  }

  void shrink_with(const Judge& judge) {
    // With stored answers alone, no smaller input has an answer to be wrong about.
    const Oracle& oracle = task_.oracle;
    if (is_wrong_output(report_.failure()->verdict) && !oracle.answer && !oracle.interact) return;
    report_.shrunk = shrink(task_.shrinking, judge, std::move(report_.shrunk->failure));
    fail_subtasks();
  }

  /// Undefined behaviour costs no points, as the plain build may well get them.
  void fail_subtasks() {
    const Failure& failure = report_.shrunk->failure;
    for (SubtaskResult& result : report_.subtasks) {
      if (result.verdict == Verdict::AC && failure.verdict != Verdict::UB &&
          within(result.number).shrinking.is_valid(failure.test.input)) {
        result.verdict = failure.verdict;
      }
    }
  }

  /// A timeout may hide a wrong answer on a small case, and an overrun often looks like one.
  void follow_up_timeout() {
    const Failure timeout = report_.shrunk->failure;
    if (take_small_first()) return;
    SanitizerJudge* const sanitizer = sanitizer_judge();
    if (auto finding = sanitizer != nullptr ? sanitizer->finding_on(timeout.test) : std::nullopt) {
      report_.notes.emplace_back("Without sanitizers it runs out of time on the larger input.");
      take(*std::move(finding));
      return shrink_with(std::ref(*sanitizer));
    }
    scale_timeout_down();
    if (report_.shrunk->end != Shrunk::End::interrupted) shrink_with(std::ref(judge_));
  }

  /// Whether a further search has found a small failure to report in place of the large one.
  bool take_small_first() {
    const Failure large = report_.shrunk->failure;
    // The extremes come last, and subtasks have had a search of their own.
    if (options_.only_case || !task_.cases.generate || !task_.subtasks.empty() ||
        large.test.origin.kind == Origin::Kind::extreme) {
      return false;
    }
    Cases cases = task_.cases;
    if (task_.generate_small) cases.generate = task_.generate_small;
    Plan plan = plan_of_search(task_, options_, 0, kBudgets.small_first_share);
    if (options_.is_default_run()) plan.quota = kBudgets.small_first_quota;
    // The first cases of a seed are its smallest, and this seed's have passed already.
    ++plan.seed;
    Evidence evidence;
    auto small = search_quick_cases(cases, judge_, large, plan, evidence);
    if (!small) return false;
    report_.evidence = evidence;
    report_.notes.push_back(fmt::format("It also gets {}, on {} ({}).", code_of(large.verdict),
                                        large.test.name, counted(large.test.input.size(), "byte")));
    take(*std::move(small));
    shrink_with(std::ref(judge_));
    return true;
  }

  /// The shrinker gives a timeout's candidates little time, so it finds only endless loops. Of a
  /// slow program, this takes the smallest fraction of the case that exceeds the real limit.
  void scale_timeout_down() {
    if (!task_.scaled_cases_are_valid) return;
    const Failure& timeout = report_.shrunk->failure;
    for (auto& [test, size] : task_.scaled(timeout.test)) {
      if (!task_.shrinking.is_valid(test.input)) continue;
      test.name = timeout.test.name;
      test.origin = {timeout.test.origin.kind, timeout.test.origin.index, /*shrunk=*/true};
      auto seen = plain_.observe(test, {.sought = Verdict::TLE});
      if (seen.result.verdict == Verdict::TLE) return take(std::move(seen.result));
    }
  }

  /// Runs some cases that passed again in fresh processes, as all the cases of one server share
  /// their addresses and their hash seed.
  void rerun_in_fresh_processes() {
    const std::vector<Case> served = judge_.served_cases();
    if (served.empty()) return;
    const WorkClock clock;
    const auto at = [&](std::uint64_t index) { return served[index % served.size()]; };
    const Judge afresh = [&](const Case& test, const Request& request) -> Trial {
      // These are repeats, and no cases of their own, so a clock may end them under --cases too.
      const bool is_late = clock.seconds() > kBudgets.fresh_runs.seconds;
      if (is_late && request.purpose == Purpose::search) return {.fate = Fate::out_of_time};
      return judge_.judge(test, request, {Start::fresh, request.job});
    };
    Evidence evidence;
    auto failure = search({.stored = {fresh_runs_of(options_), at}}, afresh,
                          {.jobs = options_.jobs}, evidence);
    report_.fresh_runs = evidence.compared();
    if (!failure) return;
    take(*std::move(failure));
    shrink_with(std::ref(judge_));
  }

  void try_respellings() {
    for (const auto& [test, note] : options_.respellings) {
      if (plain_.observe(test, {}).fails()) report_.notes.push_back(note);
    }
  }

  /// Null if there is to be no such pass.
  SanitizerJudge* sanitizer_judge() {
    if (!options_.sanitize || !solution_.has_variant(Variant::sanitized)) return nullptr;
    if (auto program = sanitizer_ ? std::nullopt : solution_.variant(Variant::sanitized)) {
      sanitizer_.emplace(plain_, judge_, solution_, *std::move(program));
    }
    if (sanitizer_) return &*sanitizer_;
    report_.notes.emplace_back("It does not build with sanitizers, so that pass was skipped.");
    return nullptr;
  }

  void search_under_sanitizers() {
    SanitizerJudge* const sanitizer = sanitizer_judge();
    if (sanitizer == nullptr) return;
    Evidence evidence;
    auto failure =
        search(task_.cases, std::ref(*sanitizer), plan_under_sanitizers(task_, options_), evidence);
    report_.sanitized_cases = evidence.compared();
    if (failure) {
      take(*std::move(failure));
      return shrink_with(std::ref(*sanitizer));
    }
    if (evidence[Fate::out_of_time] > 0 && !options_.seconds) {
      report_.notes.push_back(fmt::format("There was no time for {} under sanitizers.",
                                          counted(evidence[Fate::out_of_time], "stored case")));
    }
    if (evidence[Fate::unfinished] > 0) {
      report_.notes.push_back(fmt::format(
          "Under sanitizers it did not start or did not finish well on {}, which are not counted. "
          "A slow solution can cause that, and so can `ulimit -v`.",
          counted(evidence[Fate::unfinished], "case")));
    }
  }

  /// The search ends at the first failure, but with samples alone each gets its own verdict.
  void list_samples() {
    constexpr std::uint64_t kMostListed = 20;
    const Suite& stored = task_.cases.stored;
    if (task_.cases.generate || task_.has_judges_tests || options_.only_case ||
        stored.size > kMostListed || report_.evidence[Fate::out_of_time] > 0 ||
        (report_.shrunk && report_.shrunk->end == Shrunk::End::interrupted)) {
      return;
    }
    for (std::uint64_t index = 0; index < stored.size; ++index) {
      const Case test = stored.at(index);
      auto [result, fate] = plain_.observe(test, {Start::reused});
      if (!report_.shrunk && result.verdict != Verdict::AC) {
        // It passed this one in the search, so it fails only now and then, if at all.
        auto confirmed = judge_(test, {Purpose::confirm, 0, &result}).failure;
        if (confirmed) take(*std::move(confirmed));
        result.verdict = Verdict::AC;
      }
      const Failure* const failure = report_.failure();
      const bool is_the_failure = failure != nullptr && failure->test.origin.index == index &&
                                  failure->test.origin.kind == Origin::Kind::stored;
      report_.samples.push_back({result.test.name,
                                 is_the_failure ? failure->verdict : result.verdict,
                                 result.run.cpu_seconds, fate == Fate::compared});
    }
  }

  void explain() {
    if (report_.shrunk) {
      Shrunk& shrunk = *report_.shrunk;
      if (shrunk.end != Shrunk::End::interrupted) {
        judge_.count_recurrences(shrunk.guessed ? *shrunk.guessed : shrunk.failure);
      }
      diagnose(task_, options_, plain_, std::bind_front(&Solution::variant, &solution_), report_);
      if (report_.verdict == Verdict::UB && report_.failure()->message.empty()) locate_unset_read();
    } else {
      if (const auto& excused = judge_.excused()) {
        report_.notes.push_back(fmt::format(
            "It got {} on {}, but only in a server or beside other cases, and never in a process "
            "on its own. So the other cases ran afresh, one at a time. Look for a shared file.",
            code_of(excused->verdict), excused->test.name));
      }
      const auto& enumeration = task_.cases.enumeration;
      if (enumeration.at) report_.exhaustive = enumeration.covered_by(report_.evidence.enumerated);
      if (std::string& claim = report_.exhaustive.claim; task_.cases.admits && !claim.empty()) {
        claim += ", if the validator accepts it";
      }
      if (options_.lists_unreached_lines) add_unreached_lines(task_, options_, solution_, report_);
    }
    add_caveats(task_, options_, report_);
  }

  void locate_unset_read() {
    report_.source_line = line_that_reads_unset_memory(options_.source);
    if (!report_.source_line) return;
    report_.summary =
        fmt::format("{}:{}: the compiler sees a variable that may not be set here.\n{}",
                    options_.source.path.string(), *report_.source_line, report_.summary);
  }

  const Task& whole_;
  const Task task_;
  const StressOptions& options_;
  Solution& solution_;
  StressReport& report_;
  const ProgramJudge plain_;
  ConfirmingJudge judge_{plain_};
  std::optional<SanitizerJudge> sanitizer_;
};

StressReport blank_report(const Task& task, const StressOptions& options) {
  StressReport report{.problem = task.name,
                      .program = options.command.empty()
                                     ? options.source.path.string()
                                     : fmt::to_string(fmt::join(options.command, " ")),
                      .seed = options.seed};
  for (int number = 1; !options.only_case && number <= std::ssize(task.subtasks); ++number) {
    if (options.subtask != 0 && options.subtask != number) continue;
    report.subtasks.push_back({number, task.subtasks[number - 1]});
  }
  return report;
}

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

StressReport stress(const Task& task, const StressOptions& options, Solution& solution) {
  StressReport report = blank_report(task, options);
  const Stopwatch clock;
  try {
    static_cast<void>(solution.plain());
  } catch (const CompileError& error) {
    report.verdict = Verdict::CE;
    report.messages = abridged(error.what(), 40);
    for (SubtaskResult& result : report.subtasks) result.verdict = Verdict::CE;
  }
  if (report.verdict == Verdict::CE) {
    decide(task, options, std::nullopt, report);
  } else {
    if (options.jobs > 1) solution.build_ahead(variants_for(task, options));
    StressRun(task, options, solution, report).run();
  }
  report.build_seconds = solution.seconds_waited();
  report.seconds = clock.seconds() - report.build_seconds;
  return report;
}

}  // namespace flipcheck
