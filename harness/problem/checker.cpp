#include "harness/problem/checker.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

bool sounds_like_rejection(const std::string& words) {
  const std::string lower = lower_case(words);
  const std::string first = ' ' + lower.substr(0, lower.find_first_of(" :,.!")) + ' ';
  return contains(" wa wrong incorrect invalid fail failed rejected bad mismatch expected not ",
                  first) ||
         contains("|no|false|0|0.0|", '|' + lower + '|');
}

}  // namespace

Checker::Checker(const ProblemFiles& files) : files_(files) {
  if (!files.checker) return;
  checkers_.emplace_back("checker", *files.checker, files);
  for (const HelperSource& further : files.further_checkers) {
    checkers_.emplace_back("checker", further, files);
  }
}

void Checker::try_as_cms(const Case& test) const {
  if (!checkers_.empty()) checkers_.front().try_as_cms(test);
}

bool Checker::prints_scores() const {
  return !checkers_.empty() && checkers_.front().convention() == Convention::cms;
}

void Checker::try_out(const Suite& cases) const {
  if (checkers_.empty()) return;
  std::vector<Case> answered;
  for (std::uint64_t index = 0; index < cases.size; ++index) {
    if (Case test = cases.at(index); test.answer) answered.push_back(std::move(test));
  }
  for (const Case& test : answered) {
    for (const OutputValidator& checker : checkers_) {
      require_to_accept_answer(checker, test, flags_that_may_apply(files_, test).front());
    }
  }
  Probation::try_garbage(
      checkers_.front().helper(), Suite::of(std::move(answered)),
      [&](const Case& test, const std::string& output) { return judge(test, output, nullptr); });
}

Assessment Checker::check(const Case& test, const std::string& output,
                          const Reference* reference) const {
  Assessment result = judge(test, output, reference);
  if (result.verdict != Verdict::AC || checkers_.empty()) return result;
  require_to_mean_acceptance(result.message, test, output);
  probation_.try_near(test, output, [&](const Case& same, const std::string& near) {
    return judge(same, near, reference);
  });
  return {};
}

Assessment Checker::check_log(const Case& test, const std::string& log) const {
  return judge(test, log, nullptr);
}

Assessment Checker::check_ignoring_case(const Case& test, const std::string& output) const {
  if (!checkers_.empty()) return {Verdict::WA};
  Comparison rules = comparison(flags_that_may_apply(files_, test).front());
  rules.letter_case_counts = false;
  return rules.check(output, *test.answer);
}

std::optional<LineDifference> Checker::locate(const Case& test, const std::string& output) const {
  if (!checkers_.empty() || files_.interactor || !test.answer) return std::nullopt;
  return comparison(flags_that_may_apply(files_, test).front())
      .first_wrong_token(output, *test.answer);
}

void Checker::require_proof() const {
  if (!checkers_.empty()) probation_.require_passed(checkers_.front().helper());
}

Assessment Checker::judge(const Case& test, const std::string& output,
                          const Reference* reference) const {
  Assessment result;
  for (const ValidatorFlags& flags : flags_that_may_apply(files_, test)) {
    if (checkers_.empty()) result = compare(test, output, flags);
    for (const OutputValidator& checker : checkers_) {
      result = judge_by(checker, test, output, flags, reference);
      if (result.verdict != Verdict::AC) break;
    }
    if (result.verdict == Verdict::AC) break;
  }
  return result;
}

Assessment Checker::judge_by(const OutputValidator& checker, const Case& test,
                             const std::string& output, const ValidatorFlags& flags,
                             const Reference* reference) const {
  const Ruling ruling = checker.rule_on(test, output, flags);
  if (!ruling.passes() && lacks_answer(test) &&
      checker.rule_on({.input = test.input, .answer = output}, output, flags).passes()) {
    checker.helper().blame("needs an answer, and so --reference,", ruling.run, test);
  }
  Assessment result = checker.verdict_in(ruling, test, output, [&]() -> std::optional<Ruling> {
    if (lacks_answer(test)) return std::nullopt;
    Ruling on_answer = checker.rule_on(test, *test.answer, flags);
    if (on_answer.passes() || reference == nullptr) return on_answer;
    const std::optional<std::string> right = text_of(reference->answer(test));
    return right ? std::optional(checker.rule_on(test, *right, flags)) : std::nullopt;
  });
  if (result.verdict != Verdict::AC) require_to_accept_answer(checker, test, flags);
  return result;
}

Assessment Checker::compare(const Case& test, const std::string& output,
                            const ValidatorFlags& flags) const {
  const Comparison rules = comparison(flags);
  // ICPC compares "nan" as a word, and so an output can match it there.
  if (rules.is_tolerant() && !files_.judges_as_icpc() && holds_nan(*test.answer)) {
    throw HelperError("the answer to " + test.name + " holds NaN, which no output can match", test);
  }
  return rules.check(output, *test.answer);
}

Comparison Checker::comparison(const ValidatorFlags& flags) const try {
  if (!files_.judges_as_icpc()) return files_.comparison;
  // Flags that are named for a validator sort last, and here there is only the default one.
  Comparison rules = Comparison::of_icpc(flags.rbegin()->second);
  if (!files_.comparison.letter_case_counts) rules.letter_case_counts = false;
  return rules;
} catch (const Error& error) {
  throw Error(files_.name + ": " + error.what());
}

bool Checker::lacks_answer(const Case& test) const {
  return !test.answer || (!files_.reference && !files_.is_package && test.answer->empty());
}

void Checker::require_to_accept_answer(const OutputValidator& checker, const Case& test,
                                       const ValidatorFlags& flags) const {
  // An ICPC package's answer need not be an output, so its accepted submissions are tried instead.
  if (lacks_answer(test) || (files_.judges_as_icpc() && test.origin.is_stored_test())) return;
  const Ruling ruling = checker.rule_on(test, *test.answer, flags);
  if (ruling.passes()) return;
  const bool rejects = ruling.kind == Ruling::Kind::rejected;
  std::string does =
      rejects ? "rejects" : describe_breakdown(ruling.run, ruling.convention) + " given";
  if (checker.convention() == Convention::unknown) {
    does =
        "keeps to neither the testlib nor the ICPC convention, or else the answer is wrong: it " +
        does;
  }
  Run said = ruling.run;
  if (rejects && said.errors.empty()) said.errors = ruling.reason;
  checker.helper().blame(does + " the expected answer", said, test, *test.answer);
}

/// A checker may reject some outputs by its exit code, and others only in words. The words give no
/// verdict, but they keep the exit code from giving one.
void Checker::require_to_mean_acceptance(const std::string& words, const Case& test,
                                         const std::string& output) const {
  const OutputValidator& checker = checkers_.front();
  if (checker.convention() != Convention::testlib || !sounds_like_rejection(words)) return;
  // It may only be showing a value, such as "NO", or saying what it says of every output.
  const auto first_word = [](const std::string& text) { return text.substr(0, text.find(' ')); };
  if (lacks_answer(test)
          ? contains(output, words)
          : first_word(checker.rule_on(test, *test.answer, {}).reason) == first_word(words)) {
    return;
  }
  checker.helper().blame(
      fmt::format("must exit with 1 to reject an output. It says \"{}\" and exits with 0",
                  printable(words.substr(0, 60))),
      {}, test, output);
}

}  // namespace flipcheck
