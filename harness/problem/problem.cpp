#include "harness/problem/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "harness/base/text.hpp"
#include "harness/base/threads.hpp"
#include "harness/base/work_clock.hpp"
#include "harness/problem/shrinking.hpp"
#include "harness/problem/time_limit.hpp"
#include "harness/spec/cases.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

void require_enough_to_judge(const ProblemFiles& files, const std::optional<Case>& only_case) {
  const bool stored =
      !files.tests.empty() || !files.seeded.empty() || (only_case && only_case->answer);
  if (!stored && !files.generator && !files.spec && !files.interactor && !only_case) {
    throw Error(
        "there are no cases to try: give --gen FILE, --spec TEXT or --input FILE, or keep gen.*, "
        "input.spec or test/ beside the source");
  }
  if (!stored && !files.spec && !files.reference && !files.checker && !files.interactor) {
    throw Error(
        "there is nothing to compare with: give --reference FILE or --checker FILE, or keep "
        "brute.* or checker.* beside the source");
  }
}

/// The texts in which a spec's generator looks for numbers and strings that are worth trying.
std::vector<std::string> source_texts(const ProblemFiles& files) {
  std::vector<std::string> texts;
  for (const Source& source : {files.solution, files.reference.value_or(Source())}) {
    if (language_of(source.path) != nullptr && fs::is_regular_file(source.path)) {
      texts.push_back(read_text(source.path));
    }
  }
  return texts;
}

}  // namespace

UserProblem::UserProblem(ProblemFiles files, const StressOptions& options)
    : files_(std::move(files)), only_case_(options.only_case), seed_(options.seed) {
  require_enough_to_judge(files_, only_case_);
  for (const TestFile& test : files_.tests) {
    protect(test.input);
    protect(test.answer);
  }
  if (files_.spec) {
    protect(*files_.spec);
    spec_ = std::make_shared<const spec::Spec>(spec::load(*files_.spec));
  }
  if (files_.time_multiplier) measure_time_limit(files_, options.jobs);
  build_helpers(options);
  fingerprint_ = fingerprint_of_helpers();
  task_ = {.name = files_.name,
           .cases = cases(),
           .oracle = oracle(),
           .has_judges_tests = files_.has_judges_tests,
           .review = std::bind_front(&UserProblem::review, this)};
  if (generator_) {
    task_.generate_small = [this](std::uint64_t seed, std::uint64_t index) {
      return validated(generator_->generate_small(seed, index));
    };
  }
  std::vector<Case> first = first_cases();
  validator_->try_out(first.empty() ? only_case_ : first[0]);
  if (only_case_) only_case_ = admitted(*only_case_);
  if (only_case_ && first.empty()) first.push_back(*only_case_);
  oracle_->try_out(Suite::of(std::move(first)));
  if (!oracle_->answers_new_inputs()) task_.oracle.answer = nullptr;
  add_shrinking();
}

void UserProblem::build_helpers(const StressOptions& options) {
  const int jobs = options.jobs;
  const ReferenceSettings settings{files_.limits, !options.cases, options.sanitize,
                                   files_.named_files};
  const std::vector<std::function<void()>> builds{
      [&] { oracle_.emplace(files_, settings, jobs); }, [&] { validator_.emplace(files_); },
      [&] { seeded_.emplace(files_.seeded, jobs); },
      [&] {
        if (files_.generator) generator_.emplace(*files_.generator, files_.generator_arguments);
      }};
  in_parallel(builds.size(), jobs, [&](std::size_t index) { builds[index](); });
}

Cases UserProblem::cases() {
  Cases cases{.skips_repeats = true};
  if (generator_) {
    cases.generate = [this](std::uint64_t seed, std::uint64_t index) {
      return validated(generator_->generate(seed, index));
    };
  } else if (spec_) {
    spec::Hints hints{.sources = source_texts(files_)};
    if (validator_->exists()) hints.admits = std::bind_front(&Validator::admits, &*validator_);
    cases = cases_of(spec_, hints);
  } else if (seeded_->size() > 0) {
    cases.generate = [this](std::uint64_t seed, std::uint64_t index) {
      return seeded_->generate(seed, index, *validator_);
    };
  } else if (std::optional<Cases> own = oracle_->own_cases(); own && !only_case_) {
    cases = *std::move(own);
  }
  cases.stored = {files_.tests.size() + seeded_->size(),
                  std::bind_front(&UserProblem::stored_case, this)};
  return cases;
}

Case UserProblem::stored_case(std::uint64_t index) const {
  const std::size_t files = files_.tests.size();
  Case test = index < files ? read_test(files_.tests[index]) : seeded_->at(index - files);
  test.origin = {Origin::Kind::stored, index};
  // An editor leaves the last line feed off a test that was typed.
  if (!files_.is_package && !test.input.empty() && !test.input.ends_with('\n')) test.input += '\n';
  if (spec_) require_layout(*spec_, test);
  // A package's tests are many and large, so they go unvalidated until one fails.
  return files_.is_package ? test : validator_->require_valid(std::move(test));
}

Case UserProblem::validated(Case made) const {
  if (spec_) require_spec(*spec_, made);
  return validator_->require_valid(
      std::move(made),
      ", so the generator " + files_.generator->path.string() + " or the validator is wrong");
}

Oracle UserProblem::oracle() const {
  const ProblemOracle* const judging = &*oracle_;
  Oracle oracle{
      .limits = files_.limits,
      .named_files = files_.named_files,
      .answer = std::bind_front(&ProblemOracle::answer, judging),
      .check = std::bind_front(&ProblemOracle::check, judging),
      .check_ignoring_case = std::bind_front(&ProblemOracle::check_ignoring_case, judging)};
  oracle.confirm_answer = [judging, check = oracle.check](const Case& test) {
    const Reference* const reference = judging->reference();
    return reference != nullptr ? reference->confirmed_answer(test, check) : *test.answer;
  };
  if (files_.interactor) oracle.interact = std::bind_front(&ProblemOracle::interact, judging);
  oracle.explain = [judging](const Failure& failure, const Probe& /*probe*/, Explanation& shown) {
    judging->explain(failure, shown);
  };
  return oracle;
}

bool UserProblem::is_vouched_for() const {
  return spec_ || validator_->trust() == Validator::Trust::full;
}

void UserProblem::add_shrinking() {
  Shrinking& shrinking = task_.shrinking;
  shrinking.seconds = kBudgets.shrink_seconds;
  shrinking.is_valid = [this](const std::string& input) {
    return (!spec_ || keeps_to(*spec_, input)) && validator_->accepts(input);
  };
  if (oracle_->needs_stored_answers()) return;
  InputKnowledge known{.spec = spec_, .samples = [this] {
                         return samples_ ? *samples_ : samples_.emplace(samples());
                       }};
  if (validator_->trust() == Validator::Trust::full) {
    known.trusted_validator = std::bind_front(&Validator::accepts, &*validator_);
  }
  if (generator_) {
    for (const ShrinkPass& pass : generator_->passes(is_vouched_for() ? nullptr : known.samples)) {
      shrinking.passes.push_back(validator_->exists() ? respelling(pass, *validator_) : pass);
    }
  }
  add_input_passes(known, task_);
}

Case UserProblem::admitted(const Case& given) const {
  // A test that is given again keeps its answer, as there may be no reference.
  const std::string tidy = spellings_of(given.input).front();
  for (std::size_t index = 0; index < files_.tests.size(); ++index) {
    const TestFile& file = files_.tests[index];
    const std::uintmax_t size = fs::file_size(file.input);
    if (file.answer.empty() || size + 1 < tidy.size() || size > 4 * tidy.size() + 64) continue;
    if (spellings_of(read_test(file).input).front() == tidy) return stored_case(index);
  }
  if (spec_) require_spec(*spec_, given);
  if (oracle_->needs_stored_answers()) {
    throw Error("--input needs --reference here, as the interactor may read a test's answer");
  }
  return validator_->require_valid(given);
}

std::vector<Case> UserProblem::first_cases() const {
  const Cases& cases = task_.cases;
  std::vector<Case> first;
  first.reserve(kBudgets.trial_cases);
  for (std::uint64_t index = 0; index < std::min(cases.stored.size, kBudgets.trial_cases);
       ++index) {
    first.push_back(cases.stored.at(index));
  }
  // A validator may refuse many of a spec's first cases.
  for (std::uint64_t index = 0;
       cases.generate && first.size() < kBudgets.trial_cases && index < kBudgets.least_cases;
       ++index) {
    if (auto test = cases.generate(seed_, index)) first.push_back(*std::move(test));
  }
  return first;
}

std::vector<std::string> UserProblem::samples() const {
  // Fewer than this would show rules that hold only by chance.
  constexpr int kFewest = 30;
  const WorkClock clock;
  std::vector<std::string> inputs;
  std::size_t bytes = 0;
  const auto take = [&](Case test) { bytes += inputs.emplace_back(std::move(test.input)).size(); };
  for (std::size_t index = 0; index < files_.tests.size() && bytes < 4 * kMebibyte; ++index) {
    take(stored_case(index));
  }
  const auto& [most, seconds] = kBudgets.samples;
  for (int index = 0; generator_ && index < most && bytes < 8 * kMebibyte; ++index) {
    if (index >= kFewest && clock.seconds() > seconds) break;
    take(validated(generator_->generate(seed_, index)));
  }
  return inputs;
}

std::string UserProblem::fingerprint_of_helpers() const {
  if (!generator_) return "";
  const auto text_of = [](const fs::path& path) {
    return fs::is_regular_file(path) ? read_file(path) : path.string();
  };
  std::string generator = text_of(files_.generator->path);
  for (const fs::path& file : generator_->files()) {
    if (!fs::equivalent(file, files_.generator->path)) generator += text_of(file);
  }
  // A failure may come from a test that was mistyped, and has been mended since.
  for (std::size_t index = 0; !files_.is_package && index < files_.tests.size(); ++index) {
    generator += text_of(files_.tests[index].input);
  }
  const auto judge = files_.interactor ? files_.interactor : files_.checker;
  return fmt::format("{} {:x} {:x} {:x}", files_.generator_arguments, hash_of(generator),
                     hash_of(text_of(files_.reference.value_or(Source{}).path)),
                     hash_of(text_of(judge.value_or(HelperSource{}).source.path)));
}

bool UserProblem::vouches_for(const std::string& input, const std::string& fingerprint) const {
  const bool is_ours = !fingerprint.empty() && fingerprint == fingerprint_;
  return (is_ours || (is_vouched_for() && !oracle_->needs_stored_answers())) &&
         task_.shrinking.is_valid(input);
}

void UserProblem::review(StressReport& report) const {
  const Verdict verdict = report.verdict;
  const Reference* const reference = oracle_->reference();
  std::vector<std::string> notes = files_.notes;
  for (const auto& more : {oracle_->notes(), validator_->notes(),
                           generator_ ? generator_->notes() : std::vector<std::string>()}) {
    notes.insert(notes.end(), more.begin(), more.end());
  }
  report.notes.insert(report.notes.begin(), notes.begin(), notes.end());
  const Case* const failing = report.shrunk ? &report.shrunk->failure.test : nullptr;
  // An interrupted run ends at once, so it asks only what needs no further run.
  const bool interrupted = report.shrunk && report.shrunk->end == Shrunk::End::interrupted;
  oracle_->require_proof_of(verdict, interrupted ? nullptr : failing);
  if (verdict == Verdict::CE || interrupted) return;

  // A failure with an answer stands, whatever the reference made of other cases.
  if (reference != nullptr && (failing == nullptr || !failing->answer)) {
    reference->require_crashes_explained(task_.cases, seed_);
    if (auto note = reference->note_of_crashes()) report.notes.push_back(*std::move(note));
    if (verdict == Verdict::AC && report.evidence.limits_only() > 0) {
      report.notes.push_back(reference->note_of_reach());
    }
  }
  if (verdict == Verdict::AC || verdict == Verdict::WA) {
    oracle_->require_reference_to_print(task_.cases, seed_);
  }
  if (failing == nullptr) return;
  if (files_.is_package) {
    static_cast<void>(
        validator_->require_valid(*failing, ", so that the solution fails it is no verdict"));
  }
  if (verdict != Verdict::WA) return;
  if (const auto doubt = oracle_->doubt_of_rejection(*failing)) report.notes.push_back(*doubt);
}

}  // namespace flipcheck
