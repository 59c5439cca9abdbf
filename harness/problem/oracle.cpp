#include "harness/problem/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "harness/base/threads.hpp"
#include "harness/problem/cases.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

bool goes_without_pypy(const Source& solution) {
  if (!solution.prefers_pypy) return false;
  const Program program = build_program(solution);
  return program.language == language_of("any.py") && !program.is_pypy;
}

}  // namespace

ProblemOracle::ProblemOracle(const ProblemFiles& files, ReferenceSettings settings, int jobs)
    : files_(files), settings_(std::move(settings)) {
  const auto build_judges = [&] {
    checker_.emplace(files);
    if (files.interactor) interactor_.emplace(files, *checker_);
  };
  const auto build_reference = [&] {
    if (files.reference) reference_ = std::make_unique<Reference>(*files.reference, settings_);
    if (!reference_) take_next_reference();
  };
  const std::vector<std::function<void()>> builds{build_judges, build_reference};
  in_parallel(builds.size(), jobs, [&](std::size_t index) { builds[index](); });
}

std::unique_ptr<Reference> ProblemOracle::built(const Source& accepted) const try {
  if (same_program(accepted.path, files_.solution.path)) return nullptr;
  return std::make_unique<Reference>(accepted, settings_);
} catch (const Error&) {
  return nullptr;  // It may need another compiler, or one that is not installed.
}

void ProblemOracle::take_next_reference() {
  reference_.reset();
  while (!reference_ && accepted_tried_ < files_.accepted.size()) {
    reference_ = built(files_.accepted[accepted_tried_++]);
  }
}

bool ProblemOracle::require_to_pass(const Reference& reference, const Case& test) const {
  const Helper& helper = reference.helper();
  if (interactor_) {
    const Helper::Prepared prepared = reference.prepare();
    const auto [done, check] = interactor_->judge(prepared.launch, test, &reference);
    if (check.verdict != Verdict::AC) {
      helper.blame("fails (" + check.message + ")", done, test, done.output);
    }
    if (done.crashed()) helper.blame(describe_ending(done), done, test, done.output);
    return done.succeeded();
  }
  // A brute force may crash on a test that is too large for it, but an accepted submission may not.
  // No crash is excused on a case that is given.
  const Case asked = files_.reference ? test : Case{.name = test.name, .input = test.input};
  const std::optional<std::string> output = text_of(reference.answer(asked));
  if (!output) return false;
  // A difference in white space, which is PE, may be no more than how the answer was typed.
  if (const Assessment check = checker_->check(test, *output, &reference);
      check.verdict == Verdict::WA) {
    helper.blame("fails (" + check.message + ")", {}, test, *output);
  }
  return true;
}

void ProblemOracle::try_out(const Suite& first_cases) {
  const Suite answered{first_cases.size, [&](std::uint64_t index) {
                         Case test = first_cases.at(index);
                         if (!test.answer && !interactor_) test.answer = text_of(answer(test));
                         return test;
                       }};
  if (files_.checker && files_.checker->convention == Convention::unknown && answered.size > 0) {
    checker_->try_as_cms(answered.at(0));
  }
  if (interactor_) interactor_->try_out(first_cases, reference());
  for (bool passed = false; reference_ && !passed;) {
    try {
      const std::uint64_t stored = std::min<std::uint64_t>(first_cases.size, files_.tests.size());
      for (std::uint64_t index = 0; index < stored; ++index) {
        const Case test = first_cases.at(index);
        if (test.answer || interactor_) require_to_pass(*reference_, test);
      }
      passed = true;
    } catch (const HelperError&) {
      if (files_.reference) throw;
      take_next_reference();
    }
  }
  if (!interactor_) checker_->try_out(answered);
}

std::vector<std::string> ProblemOracle::notes() const {
  std::vector<std::string> notes;
  if (checker_->prints_scores()) {
    notes.emplace_back(
        "The checker prints a score, so it is called as CMS does: input answer output.");
  }
  if (files_.reference) {
    if (same_program(files_.reference->path, files_.solution.path)) {
      notes.emplace_back(
          "The solution is the reference itself, so comparing the two shows nothing.");
    }
  } else if (reference_) {
    notes.push_back("Took " + reference_->helper().path().string() + " as the reference.");
  } else if (files_.is_package) {
    notes.emplace_back(
        "No other accepted submission works here, so only the package's tests have answers.");
  }
  return notes;
}

bool ProblemOracle::needs_stored_answers() const {
  const auto has_answer = [](const TestFile& test) {
    return !test.answer.empty() && fs::file_size(test.answer) > 0;
  };
  return interactor_ && !reference_ && !files_.generator && !files_.spec &&
         std::any_of(files_.tests.begin(), files_.tests.end(), has_answer);
}

std::optional<Cases> ProblemOracle::own_cases() const {
  if (!files_.interactor_draws_tests()) return std::nullopt;
  return Cases{.generate = [](std::uint64_t /*seed*/, std::uint64_t index) {
    return std::optional(Case{.name = fmt::format("dialogue {}", index + 1),
                              .origin = {Origin::Kind::generated, index}});
  }};
}

Answer ProblemOracle::answer(const Case& test) const {
  if (reference_) return reference_->answer(test);
  return answers_new_inputs() ? Answer("") : NoAnswer::no_reference;
}

Assessment ProblemOracle::check(const Case& test, const std::string& output) const {
  if (interactor_) return {Verdict::WA};  // No output is right outside a dialogue.
  Assessment result = checker_->check(test, output, reference());
  if (result.verdict == Verdict::AC) has_accepted_ = true;
  return result;
}

Assessment ProblemOracle::check_ignoring_case(const Case& test, const std::string& output) const {
  return interactor_ ? Assessment{Verdict::WA} : checker_->check_ignoring_case(test, output);
}

void ProblemOracle::explain(const Failure& failure, Explanation& explanation) const {
  if (explanation.line && failure.verdict != Verdict::PE) {
    explanation.line = checker_->locate(failure.test, failure.run.output);
  }
}

Dialogue ProblemOracle::interact(const Launch& solution, const Case& test) const {
  Dialogue dialogue = interactor_->judge(solution, test, reference());
  const bool failed = dialogue.check.verdict != Verdict::AC || dialogue.run.crashed();
  if (!failed) has_accepted_ = true;
  if (failed && reference_) require_to_pass(*reference_, test);
  return dialogue;
}

void ProblemOracle::require_proof_of(Verdict verdict, const Case* failing) const {
  if (verdict == Verdict::AC) {
    return interactor_ ? interactor_->require_proof(reference()) : checker_->require_proof();
  }
  const auto excuse = [&](const std::string& reason) {
    return Error(
        fmt::format("the solution gets {}, but that is no verdict: {}", code_of(verdict), reason));
  };
  if (!files_.not_supplied.empty()) {
    throw excuse("the judge gives it " + files_.not_supplied + ", and flipcheck does not");
  }
  if (verdict == Verdict::TLE && goes_without_pypy(files_.solution)) {
    throw excuse(
        "judges of this format run Python under PyPy, and it ran under CPython. On Debian: apt-get "
        "install pypy3");
  }
  const bool fails_stored = failing != nullptr && failing->origin.kind == Origin::Kind::stored;
  if (files_.may_be_python2 && (fails_stored || verdict == Verdict::CE || verdict == Verdict::RE)) {
    throw excuse(
        "it is an accepted submission of a legacy package, which may mean Python 2, and it ran as "
        "Python 3. Start it with #!/usr/bin/env python2, or python3");
  }
  if (!fails_stored || !files_.judges_as_icpc() || verdict == Verdict::UB) return;
  // The failure may have been shrunk, and it is the package's own test that is in question.
  Case test = read_test(files_.tests.at(failing->origin.index));
  test.origin = {Origin::Kind::stored, failing->origin.index};
  if (!test.answer && !interactor_) return;
  if (!files_.reference) return require_an_accepted_one_to_pass(test, verdict);
  if (verdict == Verdict::WA) require_to_pass(*reference_, test);
}

void ProblemOracle::require_an_accepted_one_to_pass(const Case& test, Verdict verdict) const {
  std::string first_fault;
  for (const Source& source : files_.accepted) {
    const std::unique_ptr<Reference> accepted = built(source);
    std::string fault;
    try {
      if (same_program(source.path, files_.solution.path)) {
        fault = "the solution, which is one of them, gets " + code_of(verdict);
      } else if (accepted && require_to_pass(*accepted, test)) {
        return;
      } else if (accepted && verdict == Verdict::TLE) {
        fault = accepted->helper().name() + " is too slow for it";
      }
    } catch (const HelperError& error) {
      fault = error.what();
    }
    if (first_fault.empty()) first_fault = fault;
  }
  if (first_fault.empty()) return;
  throw Error(fmt::format(
      "every accepted submission that runs here fails {} too, so the package is broken, or "
      "flipcheck has misread it: {}",
      test.name, first_fault));
}

bool ProblemOracle::rests_on_stored_answer(const Case& test) const {
  const Origin& origin = test.origin;
  return origin.kind == Origin::Kind::stored && origin.index < files_.tests.size() &&
         !files_.tests[origin.index].answer.empty();
}

void ProblemOracle::require_reference_to_print(const Cases& cases, std::uint64_t seed) const {
  if (!reference_ || files_.checker || interactor_ || !cases.generate) return;
  for (std::uint64_t index = 0; index < kBudgets.cases_to_print; ++index) {
    if (reference_->has_printed()) return;
    const std::optional<Case> test = cases.generate(seed, index);
    if (test && !text_of(answer(*test))) return;
  }
  if (reference_->has_printed()) return;
  throw Error(reference_->helper().name() +
              " prints nothing for any case, so there is nothing to compare with");
}

std::optional<std::string> ProblemOracle::doubt_of_rejection(const Case& failing) const {
  const bool proven = has_accepted_ || reference_ || files_.is_package;
  if (proven || (!interactor_ && rests_on_stored_answer(failing))) return std::nullopt;
  return fmt::format(
      "The {} accepted no output in this run, so the fault may be its own. With --reference it is "
      "tried on a right one.",
      interactor_ ? "interactor" : "checker");
}

}  // namespace flipcheck
