#include "harness/problem/interactor.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/problem/checker_call.hpp"

namespace flipcheck {
namespace {

constexpr double kInteractorSeconds = 20;

bool solution_failed_first(const Interaction& interaction) {
  return !interaction.interactor_ended_first && !interaction.solution.succeeded();
}

/// The solution ran out of patience, and too much of that went on waiting for the interactor.
bool was_kept_waiting(const Interaction& interaction, double patience, double deserved) {
  return interaction.solution.end == Run::End::idle_limit &&
         patience - interaction.interactor_seconds < 0.75 * deserved;
}

}  // namespace

Interactor::Interactor(const ProblemFiles& files)
    : files_(files),
      role_("interactor", files.interactor->source),
      convention_(files.interactor->convention) {}

Interactor::Session Interactor::interact(Convention convention, Launch solution,
                                         const Case& test) const {
  // With this set, as it is in many containers, a missing flush would show only on the judge.
  solution.environment.emplace_back("PYTHONUNBUFFERED=");
  const double deserved = solution.limits.patience_seconds();
  for (double patience = deserved;;) {
    solution.limits.patience = patience;
    Limits limits = kBudgets.helper;
    limits.patience = patience + kInteractorSeconds;
    const CheckerCall call(convention, test, "", flags_that_may_apply(files_, test).back());
    Interaction interaction = relay(solution, call.launch(role_, limits, Start::fresh));
    const std::optional<Check> decision = call.decision(interaction.interactor);
    if (interaction.interactor.timed_out() || !was_kept_waiting(interaction, patience, deserved)) {
      const bool logs = files_.checker && convention != Convention::icpc;
      return {convention, std::move(interaction), decision, logs ? call.log() : ""};
    }
    if (interaction.interactor_seconds > kInteractorSeconds) {
      role_.blame(fmt::format("takes more than {} s", kInteractorSeconds), interaction.interactor,
                  test);
    }
    patience = deserved + 4 * interaction.interactor_seconds;
  }
}

/// Tries both conventions until one is known, as a checker does.
Interactor::Session Interactor::interact(const Launch& solution, const Case& test) const {
  Convention convention = convention_;
  if (convention == Convention::unknown) {
    Session as_icpc = interact(Convention::icpc, solution, test);
    if (as_icpc.decision) convention_ = Convention::icpc;
    if (as_icpc.decision || solution_failed_first(as_icpc.interaction)) return as_icpc;
    convention = Convention::testlib;
  }
  Session session = interact(convention, solution, test);
  if (session.decision && session.decision->verdict == Verdict::AC) convention_ = convention;
  return session;
}

Dialogue Interactor::judge(const Launch& solution, const Case& test, const Checker& checker) const {
  const auto [convention, interaction, decision, log] = interact(solution, test);
  Dialogue dialogue{interaction.solution, {}};
  dialogue.run.output = interaction.transcript;
  // Many an interactor answers the end of its input with -1.
  if (const auto late = trimmed(interaction.held_back); !late.empty() && late != "-1") {
    role_.blame("does not flush its output, it seems, so both programs wait",
                interaction.interactor, test, interaction.transcript);
  }
  if (interaction.deadlocked) {
    dialogue.check = {Verdict::TLE,
                      "The solution and the interactor both wait to read. Is a flush or a newline "
                      "missing? Use fflush(stdout), endl, or print(..., flush=True)."};
  }
  if (solution_failed_first(interaction)) return dialogue;

  if (!decision && !interaction.interactor_ended_first &&
      contains(interaction.interactor.errors, "EOFError")) {
    dialogue.check = {Verdict::WA, "It ends before the dialogue does."};
  } else if (!decision) {
    role_.blame(describe_breakdown(interaction.interactor, convention), interaction.interactor,
                test, interaction.transcript);
  } else if (decision->verdict != Verdict::AC) {
    // What became of the solution after that is only a consequence.
    dialogue.run.end = Run::End::exited;
    dialogue.run.code = 0;
    dialogue.check = {Verdict::WA, decision->message.empty()
                                       ? "The interactor rejects it."
                                       : "The interactor says: " + decision->message};
  } else if (files_.checker && convention != Convention::icpc && dialogue.run.succeeded()) {
    dialogue.check = checker.check_log(test, log);
  }
  return dialogue;
}

void Interactor::try_out(const Suite& cases, const Checker& checker) const {
  const Launch prints_garbage =
      launch_of(command_program({"echo", std::string(trimmed(kGarbage))}), files_.limits);
  std::optional<Case> fooled;
  for (std::uint64_t index = 0; index < cases.size; ++index) {
    fooled = cases.at(index);
    try {
      if (judge(prints_garbage, *fooled, checker).check.verdict != Verdict::AC) return;
    } catch (const HelperError&) {
      return;  // To crash on garbage is not to accept it.
    }
  }
  if (fooled) role_.blame("cannot be trusted, as it accepts garbage", {}, *fooled, kGarbage);
}

}  // namespace flipcheck
