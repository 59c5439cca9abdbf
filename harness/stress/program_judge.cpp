#include "harness/stress/program_judge.hpp"

#include <algorithm>

#include "harness/stress/budgets.hpp"
#include "harness/toolchain/named_files.hpp"

namespace flipcheck {
namespace {

Fate fate_without(NoAnswer reason) {
  if (reason == NoAnswer::no_reference) return Fate::no_reference;
  return reason == NoAnswer::too_slow ? Fate::reference_too_slow : Fate::reference_crashed;
}

}  // namespace

Trial ProgramJudge::Observation::as_trial() && {
  Trial trial{std::nullopt, fate, result.run.cpu_seconds, result.run.peak_bytes};
  if (fails()) trial.failure = std::move(result);
  return trial;
}

ProgramJudge::Conditions ProgramJudge::conditions_for(const Request& request) {
  Conditions conditions{request.purpose == Purpose::confirm ? Start::fresh : Start::reused,
                        request.job};
  if (request.purpose != Purpose::shrink) return conditions;
  conditions.sought = request.like->verdict;
  if (conditions.sought == Verdict::TLE) conditions.seconds = kBudgets.shrinking_timeout_seconds;
  return conditions;
}

Launch ProgramJudge::launch_for(const Conditions& conditions) const {
  Limits limits = oracle_.limits;
  if (program_.variant == Variant::sanitized) limits = limits_under_sanitizers(limits);
  if (conditions.seconds && *conditions.seconds < limits.seconds) {
    limits.seconds = *conditions.seconds;
    limits.idle_limit = 2 * limits.seconds;
  }
  Launch launch = launch_of(program_, limits, {}, conditions.start);
  // A command keeps the user's working folder, as its arguments may be relative paths.
  if (program_.language != nullptr) {
    launch.folder = scratch_.path() / std::to_string(conditions.job);
    // A process of its own gets a folder of its own, so that no earlier case's files can harm it.
    const bool is_fresh = launch.server.empty();
    if (is_fresh) fs::remove_all(launch.folder);
    if (!has_folder_.at(conditions.job).exchange(true) || is_fresh) {
      fs::create_directory(launch.folder);
    }
  }
  if (conditions.adjust) conditions.adjust(launch);
  return launch;
}

Dialogue ProgramJudge::execute(const Case& test, const Conditions& conditions) const {
  const Launch launch = launch_for(conditions);
  if (oracle_.interact) return oracle_.interact(launch, test);
  return {run_with_files(launch, test.input, oracle_.named_files), {}};
}

Verdict ProgramJudge::verdict_of_ending(const Run& run) const {
  if (ran_out_of_memory(program_, run)) return Verdict::MLE;
  if (run.end == Run::End::output_limit) return Verdict::OLE;
  if (run.timed_out()) return Verdict::TLE;
  return run.crashed() ? Verdict::RE : Verdict::AC;
}

ProgramJudge::Observation ProgramJudge::assess(const Case& test, const Conditions& conditions,
                                               Dialogue done) const {
  Run run = std::move(done.run);
  Assessment check = std::move(done.check);
  const Verdict ending = verdict_of_ending(run);
  Observation seen{{.test = test}};

  // The reference also sees an input that crashes the program: if it crashes too, the input may be
  // at fault. But it is slow, so it is not asked where its answer cannot matter.
  bool wants_answer = !run.timed_out() || conditions.start == Start::fresh;
  if (const auto sought = conditions.sought) {
    wants_answer = wants_answer && ending == (is_wrong_output(*sought) ? Verdict::AC : *sought);
  }
  if (!oracle_.interact && !test.answer) {
    Answer answer = wants_answer && oracle_.answer ? oracle_.answer(test) : NoAnswer::no_reference;
    if (const auto* const reason = std::get_if<NoAnswer>(&answer)) {
      seen.fate = fate_without(*reason);
    }
    seen.result.test.answer = text_of(std::move(answer));
  }
  if (!oracle_.interact && seen.result.test.answer && run.succeeded()) {
    check = oracle_.check(seen.result.test, run.output);
  }
  seen.result.verdict = check.verdict == Verdict::AC ? ending : check.verdict;
  seen.result.message = std::move(check.message);
  seen.result.run = std::move(run);
  return seen;
}

}  // namespace flipcheck
