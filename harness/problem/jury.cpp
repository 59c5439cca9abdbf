#include "harness/problem/jury.hpp"

#include <algorithm>
#include <functional>

#include "harness/base/stopwatch.hpp"
#include "harness/base/threads.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {

Jury::Jury(const ProblemFiles& files, int jobs) : files_(files) {
  const auto build_checker = [&] { checker_.emplace(files); };
  const auto build_interactor = [&] {
    if (files.interactor) interactor_.emplace(files);
  };
  const auto build_reference = [&] {
    if (files.reference) reference_.emplace(*files.reference, files.limits);
    if (!reference_) take_next_reference();
  };
  const std::vector<std::function<void()>> builds{build_checker, build_interactor, build_reference};
  in_parallel(builds.size(), jobs, [&](std::size_t index) { builds[index](); });
}

bool Jury::take_next_reference() {
  reference_.reset();
  while (!reference_ && accepted_tried_ < files_.accepted.size()) {
    const Source& source = files_.accepted[accepted_tried_++];
    if (same_program(source.path, files_.solution.path)) continue;
    try {
      reference_.emplace(source, files_.limits);
    } catch (const Error&) {
      // It may need another compiler, or one that is not installed.
    }
  }
  return reference_.has_value();
}

void Jury::require_reference_to_pass(const Case& test) const {
  const Helper& role = reference_->helper();
  if (interactor_) {
    const Helper::Prepared reference = reference_->prepare();
    const auto [done, check] = interactor_->judge(reference.launch, test, *checker_);
    if (check.verdict != Verdict::AC) {
      role.blame("fails (" + check.message + ")", done, test, done.output);
    }
    if (done.crashed()) role.blame(describe_ending(done), done, test, done.output);
  } else if (const auto output = text_of(reference_->answer(test))) {
    const Check check = checker_->check(test, *output);
    // A difference in white space may be no more than how the answer was typed.
    if (check.verdict == Verdict::WA) {
      role.blame("fails (" + check.message + ")", {}, test, *output);
    }
  }
}

void Jury::try_out(const Suite& first_cases) {
  if (interactor_) interactor_->try_out(first_cases, *checker_);
  for (bool passed = false; reference_ && !passed;) {
    try {
      for (std::uint64_t index = 0; index < std::min(first_cases.size, files_.tests.size());
           ++index) {
        const Case test = first_cases.at(index);
        if (test.answer || interactor_) require_reference_to_pass(test);
      }
      passed = true;
    } catch (const HelperError&) {
      if (files_.reference) throw;
      take_next_reference();
    }
  }
  if (!interactor_) {
    checker_->try_out({first_cases.size, [&](std::uint64_t index) {
                         Case test = first_cases.at(index);
                         if (!test.answer) test.answer = text_of(answer(test));
                         return test;
                       }});
  }
}

std::vector<std::string> Jury::notes() const {
  if (files_.reference) {
    if (!same_program(files_.reference->path, files_.solution.path)) return {};
    return {"The solution is the reference itself, so comparing the two shows nothing."};
  }
  if (reference_) return {"Took " + reference_->helper().path().string() + " as the reference."};
  if (!files_.is_package) return {};
  return {"No other accepted submission works here, so only the package's tests have answers."};
}

bool Jury::needs_stored_answers() const {
  const auto has_answer = [](const TestFile& test) {
    return !test.answer.empty() && fs::file_size(test.answer) > 0;
  };
  return interactor_ && !reference_ && !files_.generator && !files_.spec &&
         std::any_of(files_.tests.begin(), files_.tests.end(), has_answer);
}

Answer Jury::answer(const Case& test) const {
  if (reference_) return reference_->answer(test);
  return files_.checker && !files_.is_package ? Answer("") : NoAnswer::no_reference;
}

Check Jury::check(const Case& test, const std::string& output) const {
  if (interactor_) return {Verdict::WA};  // No output is right outside a dialogue.
  Check result = checker_->check(test, output);
  if (result.verdict == Verdict::AC) has_accepted_ = true;
  // A package whose own solution fails too has lost its checker, or has a wrong answer.
  if (result.verdict == Verdict::WA && reference_ && files_.checker_flags.contains(test.name)) {
    require_reference_to_pass(test);
  }
  return result;
}

void Jury::explain(const Failure& failure, Explanation& explanation) const {
  if (explanation.line && failure.verdict != Verdict::PE) {
    explanation.line = checker_->locate(failure.test, failure.run.output);
  }
}

Dialogue Jury::interact(const Launch& solution, const Case& test) const {
  Dialogue dialogue = interactor_->judge(solution, test, *checker_);
  const bool failed = dialogue.check.verdict != Verdict::AC || dialogue.run.crashed();
  if (!failed) has_accepted_ = true;
  if (failed && reference_) require_reference_to_pass(test);
  return dialogue;
}

bool Jury::rests_on_stored_answer(const Case& test) const {
  return std::any_of(files_.tests.begin(), files_.tests.end(), [&](const TestFile& file) {
    return !file.answer.empty() && file.input == test.name;
  });
}

void Jury::require_reference_to_print(const Cases& cases, std::uint64_t seed) const {
  if (!reference_ || files_.checker || interactor_ || !cases.generate) return;
  // An answer may rightly be empty, as when every query is an update, but not so many in a row.
  constexpr std::uint64_t kCases = 64;
  for (std::uint64_t index = 0; index < kCases; ++index) {
    if (reference_->has_printed()) return;
    const std::optional<Case> test = cases.generate(seed, index);
    if (test && !text_of(answer(*test))) return;
  }
  if (reference_->has_printed()) return;
  throw Error(reference_->helper().name() +
              " prints nothing for any case, so there is nothing to compare with");
}

void Jury::require_reference_to_repeat(const Case& failing) const {
  if (!reference_ || interactor_ || rests_on_stored_answer(failing)) return;
  const Stopwatch clock;
  for (int again = 0; again < 12 && clock.seconds() < 0.3; ++again) {
    const std::optional<std::string> output = text_of(reference_->answer(failing));
    if (!output || output == failing.answer) continue;
    if (const Check check = checker_->check(failing, *output); check.verdict == Verdict::WA) {
      reference_->helper().blame("gives different answers (" + check.message + ")", {}, failing);
    }
  }
}

std::optional<std::string> Jury::doubt_of_rejection(const Case& failing) const {
  const bool proven = has_accepted_ || reference_ || files_.is_package;
  if (proven || (!interactor_ && rests_on_stored_answer(failing))) return std::nullopt;
  return fmt::format(
      "The {} accepted no output in this run, so the fault may be its own. With --reference it is "
      "tried on a right one.",
      interactor_ ? "interactor" : "checker");
}

}  // namespace flipcheck
