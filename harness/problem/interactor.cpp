#include "harness/problem/interactor.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

bool solution_failed_first(const Interaction& interaction) {
  return !interaction.interactor_ended_first && !interaction.solution.succeeded();
}

/// Whether the solution reached its idle limit with over a quarter of what it `deserved` spent on
/// waiting for replies. The interactor's time counts twice, as a reply also waits for the relay.
bool was_kept_waiting(const Interaction& interaction, double idle_limit, double deserved) {
  return interaction.solution.end == Run::End::idle_limit && !interaction.interactor.timed_out() &&
         idle_limit - 2 * interaction.interactor_seconds < 0.75 * deserved;
}

std::string solutions_part_of(const std::string& transcript) {
  std::string said;
  for (const std::string_view line : lines_of(transcript)) {
    if (line.starts_with("> ")) said += line.substr(2);
  }
  return said;
}

}  // namespace

Interactor::Interactor(const ProblemFiles& files, const Checker& checker)
    : files_(files),
      checker_(checker),
      interactor_("interactor", *files.interactor, files),
      reciter_("program", "cat", [] { return command_program({"cat"}); }) {}

Interactor::Session Interactor::interact(Convention convention, Launch solution,
                                         const Case& test) const {
  // With this set, as it is in many containers, a missing flush would show only on the judge.
  solution.environment.emplace_back("PYTHONUNBUFFERED=");
  const Helper& helper = interactor_.helper();
  const Words flags = flags_for(helper, flags_that_may_apply(files_, test).back());
  HelperCall call = call_in(convention, test, "", flags, files_.helper_limits);
  call.start = Start::fresh;
  const double deserved = solution.limits.idle_limit_seconds();
  for (double idle_limit = deserved;;) {
    solution.limits.idle_limit = idle_limit;
    const Helper::Prepared prepared = helper.prepare(call);
    const auto ruling_of = [&](const Run& run) {
      return ruling_in(convention, run, *prepared.folder, files_.objective);
    };
    Interaction interaction =
        relay(solution, prepared.launch, [&](const Run& run) { return !ruling_of(run).passes(); });
    if (!was_kept_waiting(interaction, idle_limit, deserved)) {
      Ruling ruling = ruling_of(interaction.interactor);
      return {std::move(interaction), std::move(ruling),
              files_.checker ? log_in(convention, *prepared.folder) : std::nullopt};
    }
    if (interaction.interactor_seconds > call.limits.seconds) {
      helper.blame(fmt::format("takes more than {} s", call.limits.seconds), interaction.interactor,
                   test, interaction.transcript);
    }
    idle_limit = deserved + 4 * interaction.interactor_seconds;
  }
}

Interactor::Session Interactor::interact(const Launch& solution, const Case& test) const {
  if (files_.interactor_draws_tests() && test.input.empty()) {
    return interact(Convention::oj_reactive, solution, test);
  }
  std::optional<Session> session;
  static_cast<void>(interactor_.by_trial([&](Convention convention) {
    // An interactor that outlasted the solution has had its say, whatever its convention.
    if (!session || !solution_failed_first(session->interaction)) {
      session = interact(convention, solution, test);
    }
    return session->ruling;
  }));
  return *std::move(session);
}

Interactor::Session Interactor::interact(const Reference& reference, const Case& test) const {
  Session session = interact(reference.prepare().launch, test);
  const Interaction& interaction = session.interaction;
  if (!session.ruling.passes() || !interaction.solution.succeeded()) {
    reference.helper().blame(solution_failed_first(interaction) || session.ruling.passes()
                                 ? describe_ending(interaction.solution)
                                 : "does not pass the interactor",
                             interaction.solution, test, interaction.transcript);
  }
  return session;
}

Assessment Interactor::verdict_in(const Session& session, const Case& test,
                                  const Reference* reference) const {
  const Interaction& interaction = session.interaction;
  if (session.ruling.kind == Ruling::Kind::rejected && !interaction.interactor_listened) {
    interactor_.helper().blame("rejects the solution before it has read anything",
                               interaction.interactor, test, interaction.transcript);
  }
  Assessment check = interactor_.verdict_in(session.ruling, test, interaction.transcript, [&] {
    return reference != nullptr ? std::optional(interact(*reference, test).ruling) : std::nullopt;
  });
  if (check.verdict != Verdict::AC || !session.log || !interaction.solution.succeeded()) {
    return check;
  }
  Case answered = test;
  if (!answered.answer && reference != nullptr) answered.answer = interact(*reference, test).log;
  return checker_.check_log(answered, *session.log);
}

Dialogue Interactor::judge(const Launch& solution, const Case& test,
                           const Reference* reference) const {
  const Session session = interact(solution, test);
  const Interaction& interaction = session.interaction;
  Dialogue dialogue{interaction.solution, {}};
  dialogue.run.output = interaction.transcript;
  // Many an interactor answers the end of its input with -1.
  if (const auto late = trimmed(interaction.held_back); !late.empty() && late != "-1") {
    interactor_.helper().blame("does not flush its output, it seems, so both programs wait",
                               interaction.interactor, test, interaction.transcript);
  }
  if (interaction.deadlocked) {
    dialogue.check = {Verdict::TLE,
                      "The solution and the interactor both wait to read. Is a flush or a newline "
                      "missing? Use fflush(stdout), endl, or print(..., flush=True)."};
  }
  if (solution_failed_first(interaction)) return dialogue;
  // This exception says no more than that the interactor asked for a line, and got none.
  if (!interaction.interactor_ended_first &&
      interaction.interactor.uncaught_exception == "EOFError") {
    dialogue.check = {Verdict::WA, "It ends before the dialogue does."};
    return dialogue;
  }

  if (Assessment check = verdict_in(session, test, reference); check.verdict != Verdict::AC) {
    // What became of the solution after a rejection is only a consequence.
    dialogue.run.end = Run::End::exited;
    dialogue.run.code = 0;
    dialogue.check = std::move(check);
  } else if (dialogue.run.succeeded()) {
    const std::string said = solutions_part_of(interaction.transcript);
    probation_.try_near(test, said, reciting(reference));
    const std::lock_guard lock(mutex_);
    if (!said.empty() && needing_words_.size() < kBudgets.trial_cases) {
      needing_words_.push_back(test);
    }
  }
  return dialogue;
}

Probation::Judging Interactor::reciting(const Reference* reference) const {
  return [this, reference](const Case& test, const std::string& output) {
    const Helper::Prepared reciter =
        reciter_.prepare({files_.helper_limits, {"output"}, {{"output", output}}});
    return verdict_in(interact(reciter.launch, test), test, reference);
  };
}

void Interactor::try_out(const Suite& cases, const Reference* reference) const {
  Probation::try_garbage(interactor_.helper(), cases, reciting(reference));
}

void Interactor::require_proof(const Reference* reference) const {
  probation_.require_passed(interactor_.helper());
  // One that loops over the solution's lines may take their end for a success.
  Probation::try_garbage(interactor_.helper(), Suite::of(needing_words_), reciting(reference), "");
}

}  // namespace flipcheck
