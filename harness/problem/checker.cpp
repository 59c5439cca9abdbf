#include "harness/problem/checker.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/problem/checker_call.hpp"

namespace flipcheck {
namespace {

bool is_acceptance(const std::optional<Check>& check) {
  return check && check->verdict == Verdict::AC;
}

/// A checker that is written in a minute takes the output's layout for granted.
bool cannot_parse(const Run& run) {
  return contains_any(run.errors,
                      {"ValueError: invalid literal", "ValueError: could not convert",
                       "values to unpack", "IndexError", "StopIteration", "NumberFormatException",
                       "InputMismatchException", "NoSuchElementException"});
}

/// What it says last, if that is a rejection in words or, as in CMS, a score of nothing.
std::optional<std::string> spoken_rejection(const Run& run) {
  for (const std::string_view text : {trimmed(run.output), trimmed(run.errors)}) {
    const std::string_view line = trimmed(text.substr(text.rfind('\n') + 1));
    const std::string lower = lower_case(line);
    const std::string first = ' ' + lower.substr(0, lower.find_first_of(" :,.!")) + ' ';
    if (contains(" wa wrong incorrect invalid fail failed rejected bad mismatch ", first) ||
        contains("|no|false|0|0.0|", '|' + lower + '|')) {
      return std::string(line);
    }
  }
  return std::nullopt;
}

Check compare(const Comparison& comparison, const Case& test, const std::string& output) {
  if (comparison.is_tolerant() && comparison.letter_case_counts && holds_nan(*test.answer)) {
    throw HelperError("the answer to " + test.name + " holds NaN, which no output can match", test);
  }
  return comparison.check(output, *test.answer);
}

}  // namespace

Checker::Checker(const ProblemFiles& files) : files_(files) {
  if (!files.checker) return;
  role_.emplace("checker", files.checker->source);
  convention_ = files.checker->convention;
}

Checker::Decision Checker::invoke(Convention convention, const Case& test,
                                  const std::string& output, const Words& flags,
                                  Start start) const {
  const CheckerCall call(convention, test, output, flags);
  const Run done = run(call.launch(*role_, kBudgets.helper, start),
                       convention == Convention::icpc ? std::string_view(output) : "");
  return {convention, done, call.decision(done)};
}

/// Until the convention is known both are tried. Only 42, 43 or an acceptance makes it known, as
/// a checker that is called in the wrong way may well exit with 1.
Checker::Decision Checker::ask(const Case& test, const std::string& output,
                               const Words& flags) const {
  Convention convention = convention_;
  if (convention == Convention::unknown) {
    Decision as_icpc = invoke(Convention::icpc, test, output, flags, Start::forked);
    if (as_icpc.check) {
      convention_ = Convention::icpc;
      return as_icpc;
    }
    convention = Convention::testlib;
  }
  Decision decision = invoke(convention, test, output, flags, Start::forked);
  if (!decision.check) decision = invoke(convention, test, output, flags, Start::fresh);
  if (is_acceptance(decision.check)) convention_ = convention;
  return decision;
}

Check Checker::verdict_in(const Decision& decision, const Case& test,
                          const std::string& output) const {
  if (!decision.check) {
    role_->blame(describe_breakdown(decision.run, decision.convention), decision.run, test, output);
  }
  if (is_acceptance(decision.check)) return {};
  const std::string& reason = decision.check->message;
  return {Verdict::WA, reason.empty() ? "The checker rejects it." : "The checker says: " + reason};
}

Comparison Checker::comparison(const Words& flags) const try {
  return files_.checker_flags.empty() ? files_.comparison : Comparison::of_icpc(flags);
} catch (const Error& error) {
  throw Error(files_.name + ": " + error.what());
}

std::optional<LineDifference> Checker::locate(const Case& test, const std::string& output) const {
  if (role_ || files_.interactor || !test.answer) return std::nullopt;
  return comparison(flags_that_may_apply(files_, test).front())
      .first_wrong_token(output, *test.answer);
}

bool Checker::lacks_answer(const Case& test) const {
  return !files_.reference && !files_.is_package && test.answer.value_or("").empty();
}

void Checker::require_to_accept_answer(const Case& test, const Words& flags) const {
  // An ICPC package's answer need not be an output, so there the reference is tried in its place.
  if (files_.checker_flags.contains(test.name)) return;
  const Decision decision = ask(test, *test.answer, flags);
  if (is_acceptance(decision.check)) return;
  const Run& done = decision.run;
  std::string does =
      decision.check ? "rejects" : describe_breakdown(done, decision.convention) + " given";
  if (convention_ == Convention::unknown) {
    does =
        "keeps to neither the testlib nor the ICPC convention, or else the answer is wrong: it " +
        does;
  }
  Run said = done;
  if (decision.check && said.errors.empty()) said.errors = decision.check->message;
  role_->blame(does + " the expected answer", said, test, *test.answer);
}

/// Only the exit code is a verdict, so a checker that merely prints one would pass every output.
void Checker::require_to_mean_acceptance(const Decision& decision, const Case& test,
                                         const std::string& output) const {
  if (decision.convention != Convention::testlib) return;
  const std::optional<std::string> words = spoken_rejection(decision.run);
  if (!words) return;
  // It may only be showing the answer, such as "NO" or "0", or a difference of 0.
  if (!lacks_answer(test) && spoken_rejection(ask(test, *test.answer, {}).run) == words) return;
  if (lacks_answer(test) && contains(output, *words)) return;
  role_->blame(fmt::format("must exit with 1 to reject an output. It says \"{}\" and exits with 0",
                           printable(words->substr(0, 60))),
               decision.run, test, output);
}

Check Checker::check(const Case& test, const std::string& output, const Words& flags) const {
  if (!role_) return compare(comparison(flags), test, output);
  Decision decision = ask(test, output, flags);
  if (!decision.check && convention_ == Convention::testlib && !lacks_answer(test) &&
      cannot_parse(decision.run)) {
    decision.check = {Verdict::WA, "it cannot read this output"};
  }
  Check result = verdict_in(decision, test, output);
  if (result.verdict == Verdict::AC) {
    require_to_mean_acceptance(decision, test, output);
    return result;
  }
  if (!lacks_answer(test)) {
    require_to_accept_answer(test, flags);
  } else if (is_acceptance(ask({.input = test.input, .answer = output}, output, flags).check)) {
    role_->blame("needs an answer, and so --reference,", decision.run, test);
  }
  return result;
}

Check Checker::check_log(const Case& test, const std::string& log) const {
  return verdict_in(ask(test, log, {}), test, log);
}

Check Checker::check(const Case& test, const std::string& output) const {
  Check result;
  for (const Words& flags : flags_that_may_apply(files_, test)) {
    result = check(test, output, flags);
    if (result.verdict == Verdict::AC) break;
  }
  return result;
}

void Checker::try_out(const Suite& cases) const {
  std::optional<Case> fooled;
  for (std::uint64_t index = 0; role_ && index < cases.size; ++index) {
    const Case test = cases.at(index);
    if (!test.answer) continue;
    const Words flags = flags_that_may_apply(files_, test).front();
    if (!lacks_answer(test)) require_to_accept_answer(test, flags);
    if (!is_acceptance(ask(test, std::string(kGarbage), flags).check)) return;
    fooled = test;
  }
  if (fooled) role_->blame("cannot be trusted, as it accepts garbage", {}, *fooled, kGarbage);
}

}  // namespace flipcheck
