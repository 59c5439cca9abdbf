#include "harness/stress/program_judge.hpp"

#include <csignal>

#include "harness/process/ulimits.hpp"
#include "harness/toolchain/sanitizers.hpp"

namespace flipcheck {
namespace {

/// A machine can make a right program slow, or kill it. It cannot make it print a wrong answer.
bool machine_could_cause(const Failure& failure) {
  const Run& run = failure.run;
  const bool killed =
      run.end == Run::End::signalled && (run.code == SIGKILL || run.code == SIGTERM);
  return failure.verdict == Verdict::TLE || killed;
}

}  // namespace

Launch ProgramJudge::launch_for(const Request& request) const {
  Limits limits = oracle_.limits;
  if (program_.variant == Variant::sanitized) {
    // Sanitizers are slow and large, and neither is a finding, so these limits only save time.
    limits = {std::max(4.0, 2 * limits.seconds), 4 * limits.memory_mib + 512, limits.output_mib};
  } else if (request.purpose == Purpose::shrink && request.like->verdict == Verdict::TLE) {
    // This finds endless loops. Only the result is held to the real limit.
    limits.seconds = std::min(limits.seconds, 0.1);
    limits.patience = 2 * limits.seconds;
  }
  const bool forked = !cautious_ && request.purpose != Purpose::confirm;
  Launch launch = launch_of(program_, limits, {}, forked ? Start::forked : Start::fresh);
  if (program_.variant == Variant::sanitized) {
    launch.environment = sanitizer_environment(/*symbolize=*/false);
  }
  // A command keeps the user's working folder, as its arguments may be relative paths.
  if (program_.language == nullptr) return launch;
  launch.folder = scratch_.path() / std::to_string(request.job);
  if (request.purpose == Purpose::confirm) fs::remove_all(launch.folder);
  fs::create_directory(launch.folder);
  return launch;
}

Run ProgramJudge::run_on(const Case& test, const std::function<void(Launch&)>& adjust) const {
  Launch launch = launch_for({});
  if (adjust) adjust(launch);
  return oracle_.interact ? oracle_.interact(launch, test).run : run(launch, test.input);
}

Verdict ProgramJudge::verdict_of_ending(const Run& run) const {
  if (ran_out_of_memory(program_, run)) return Verdict::MLE;
  if (run.end == Run::End::output_limit) return Verdict::OLE;
  if (run.timed_out()) return Verdict::TLE;
  return run.crashed() ? Verdict::RE : Verdict::AC;
}

ProgramJudge::Observed ProgramJudge::observe(const Case& test, const Request& request) const {
  const Launch launch = launch_for(request);
  const auto result = [&](Case judged, Run run, Check check) {
    if (check.verdict == Verdict::AC) check.verdict = verdict_of_ending(run);
    return Failure{check.verdict, std::move(judged), std::move(run), "", std::move(check.message)};
  };
  if (oracle_.interact) {
    auto [run, check] = oracle_.interact(launch, test);
    return {result(test, std::move(run), std::move(check))};
  }

  Run run = flipcheck::run(launch, test.input);
  // The reference also sees an input that crashes the program: if it crashes too, it is the input
  // that is at fault. But it is slow, so it is not asked where its answer cannot matter.
  bool wants_answer = request.purpose == Purpose::confirm || !run.timed_out();
  if (request.purpose == Purpose::shrink && program_.variant != Variant::sanitized) {
    const Verdict wanted = request.like->verdict;
    const bool answered = wanted == Verdict::WA || wanted == Verdict::PE;
    wants_answer = wants_answer && verdict_of_ending(run) == (answered ? Verdict::AC : wanted);
  }
  Case judged = test;
  if (!judged.answer && wants_answer && oracle_.answer) {
    Answer answer = oracle_.answer(test);
    if (auto* const text = std::get_if<std::string>(&answer)) judged.answer = std::move(*text);
  }
  const bool checked = judged.answer.has_value();
  Check check = checked && run.succeeded() ? oracle_.check(judged, run.output) : Check();
  return {result(std::move(judged), std::move(run), std::move(check)), checked};
}

ProgramJudge::Observed ProgramJudge::confirm(const Case& test, const Request& request) const {
  const FreshProcesses for_every_role;
  Observed observed = observe(test, request);
  const Failure* const first = request.like;
  if (first != nullptr && !machine_could_cause(*first)) {
    // It may fail only now and then.
    constexpr double kSecondsForRetries = 0.5;
    for (int retry = 0; retry < 50 && observed.result.verdict == Verdict::AC &&
                        retry * (first->run.cpu_seconds + 0.002) < kSecondsForRetries;
         ++retry) {
      observed = observe(test, request);
    }
    if (observed.result.verdict != Verdict::AC) return observed;
    // A fork server, or a neighbour that shares a file, could have been the cause. From here on
    // there is neither, so the next failure is the program's own, whether it recurs or not.
    const bool on_its_own = !first->run.served && (cautious_ || !overlapped_);
    if (on_its_own && first->test.answer == observed.result.test.answer) return {*first};
    cautious_ = true;
    if (!unconfirmed_) unconfirmed_ = *first;
  }
  return observed;
}

/// The plain build has passed, so a sanitized one that answers otherwise depends on something
/// undefined. One that varies, or is slow, may be working against the clock, which is no fault.
ProgramJudge::Observed ProgramJudge::as_sanitized(Observed observed, const Request& request) const {
  Failure& result = observed.result;
  if (result.verdict == Verdict::UB) return observed;
  const bool answers_wrongly =
      result.run.succeeded() ? result.verdict != Verdict::AC : gives_up_by_itself(result.run);
  result.message = result.run.crashed() ? sanitizer_finding(result.run.errors) : "";
  result.culprit = result.message.empty() ? "" : "sanitizer";
  const bool steady = answers_wrongly && result.run.cpu_seconds < oracle_.limits.seconds / 4 &&
                      (request.purpose != Purpose::confirm || repeats(result));
  result.verdict = !result.message.empty() || steady ? Verdict::UB : Verdict::AC;
  observed.checked = result.run.succeeded();
  return observed;
}

bool ProgramJudge::repeats(const Failure& failure) const {
  const Run again = run_on(failure.test);
  return again.code == failure.run.code && again.output == failure.run.output;
}

Trial ProgramJudge::operator()(const Case& test, const Request& request) const {
  const bool confirming = request.purpose == Purpose::confirm;
  const std::unique_lock turn =
      cautious_ ? std::unique_lock(one_at_a_time_) : std::unique_lock<std::mutex>();
  if (request.job != 0) overlapped_ = true;
  Observed observed = confirming ? confirm(test, request) : observe(test, request);
  if (program_.variant == Variant::sanitized) observed = as_sanitized(std::move(observed), request);
  const Run& run = observed.result.run;
  Trial trial{std::nullopt, observed.checked ? Fate::compared : Fate::reference_too_slow,
              run.cpu_seconds, run.peak_bytes};
  if (observed.result.verdict == Verdict::AC) return trial;
  if (confirming && program_.variant == Variant::plain) {
    require_room_for(oracle_.limits, run, reserves_address_space(program_));
  }
  trial.failure = std::move(observed.result);
  return trial;
}

}  // namespace flipcheck
