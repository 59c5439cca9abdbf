#include "harness/problem/problem.hpp"

#include <algorithm>
#include <functional>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/base/threads.hpp"
#include "harness/problem/shrinking.hpp"
#include "harness/problem/time_limit.hpp"
#include "harness/spec/cases.hpp"
#include "harness/spec/reader.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

void require_enough_to_judge(const ProblemFiles& files, bool has_own_case) {
  const bool stored = !files.tests.empty() || !files.seeded.empty();
  if (!stored && !files.generator && !files.spec && !has_own_case) {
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

void require_spec(const spec::Spec& spec, const Case& test) {
  const auto violation = read(spec, test.input, spec::Spacing::lenient).violation;
  if (!violation) return;
  const auto& [line, message] = *violation;
  const std::vector<std::string_view> lines = lines_of(test.input);
  const std::string_view shown = line <= std::ssize(lines) ? trimmed(lines[line - 1]) : "";
  throw Error(fmt::format("{} does not keep to the spec. Line {}: {}{}{}{}", test.name, line,
                          message, shown.empty() ? "" : "\n  ", printable(shown.substr(0, 100)),
                          shown.size() > 100 ? "..." : ""));
}

}  // namespace

ExternalProblem::ExternalProblem(ProblemFiles files, std::optional<Case> own_case,
                                 std::uint64_t seed, int jobs)
    : files_(std::move(files)), own_case_(std::move(own_case)), seed_(seed) {
  require_enough_to_judge(files_, own_case_.has_value());
  for (const TestFile& test : files_.tests) {
    protect(test.input);
    protect(test.answer);
  }
  protect(files_.spec.value_or(""));
  protect(files_.generator.value_or(Source()).path);
  if (files_.time_multiplier) measure_time_limit(files_, jobs);
  build(jobs);

  task_ = {.name = files_.name,
           .cases = {.skips_repeats = true},
           .shrinking = {.seconds = kBudgets.shrink_seconds},
           .oracle = {.limits = files_.limits}};
  add_cases();
  add_judging();
  add_validation();
  if (files_.spec) add_spec();
  add_passes();
  if (own_case_) admit_own_case();

  jury_->try_out(first_cases());
  if (jury_->needs_stored_answers()) task_.shrinking.passes.clear();
}

void ExternalProblem::build(int jobs) {
  const std::vector<std::function<void()>> builds{
      [&] { jury_.emplace(files_, jobs); }, [&] { validator_.emplace(files_); },
      [&] { seeded_.emplace(files_.seeded, jobs); },
      [&] {
        if (files_.generator) generator_.emplace(*files_.generator, files_.generator_arguments);
      }};
  in_parallel(builds.size(), jobs, [&](std::size_t index) { builds[index](); });
}

void ExternalProblem::add_cases() {
  const std::size_t files = files_.tests.size();
  task_.cases.stored = {
      files + seeded_->size(), [this, files](std::uint64_t index) {
        Case test = index < files ? read_test(files_.tests[index]) : seeded_->at(index - files);
        test.origin = {Origin::Kind::stored, index};
        return files_.is_package ? test : validator_->require_valid(std::move(test));
      }};
  if (generator_) {
    task_.cases.generate = [this](std::uint64_t seed, std::uint64_t index) {
      const std::string so =
          ", so the generator " + files_.generator->path.string() + " or the validator is wrong";
      return std::optional(validator_->require_valid(generator_->generate(seed, index), so));
    };
  } else if (seeded_->size() > 0) {
    task_.cases.generate = [this](std::uint64_t seed, std::uint64_t index) {
      return std::optional(seeded_->generate(seed, index, *validator_));
    };
  }
}

void ExternalProblem::add_judging() {
  if (files_.interactor) task_.oracle.interact = std::bind_front(&Jury::interact, &*jury_);
  task_.oracle.answer = std::bind_front(&Jury::answer, &*jury_);
  task_.oracle.check = std::bind_front(&Jury::check, &*jury_);
  task_.oracle.explain = [this](const Failure& failure, const Probe& /*probe*/,
                                Explanation& explanation) { jury_->explain(failure, explanation); };
}

void ExternalProblem::add_validation() {
  const Suite cases = first_cases();
  validator_->try_out(cases.size > 0 ? std::optional(cases.at(0)) : std::nullopt);
  if (!validator_->exists()) return;
  task_.shrinking.is_valid = [this](const std::string& input) {
    return validator_->accepts(input);
  };
}

void ExternalProblem::add_passes() {
  if (generator_) {
    const bool vouched = spec_ || validator_->trust() == Validator::Trust::full;
    const Generator::Samples valid_inputs = [this] { return samples(); };
    for (const ShrinkPass& pass : generator_->passes(vouched ? nullptr : valid_inputs)) {
      task_.shrinking.passes.push_back(validator_->exists() ? respelling(pass, *validator_) : pass);
    }
  }
  InputKnowledge known{.spec = spec_, .samples = [this] { return samples(); }};
  if (validator_->trust() == Validator::Trust::full) {
    known.trusted_validator = std::bind_front(&Validator::accepts, &*validator_);
  }
  add_input_passes(known, task_);
}

void ExternalProblem::add_spec() {
  spec_ = std::make_shared<const spec::Spec>(spec::load(*files_.spec));
  Suite stored = task_.cases.stored;
  stored.at = [this, at = stored.at](std::uint64_t index) {
    Case test = at(index);
    require_spec(*spec_, test);
    return test;
  };
  if (generator_) {
    task_.cases.generate = [this, generate = task_.cases.generate](auto seed, auto index) {
      std::optional<Case> test = generate(seed, index);
      require_spec(*spec_, *test);
      return test;
    };
  } else {
    task_.cases = cases_of(spec_, {.admits = task_.shrinking.is_valid});
  }
  task_.cases.stored = stored;
  task_.shrinking.is_valid = [this](const std::string& input) {
    return !read(*spec_, input, spec::Spacing::lenient).violation && validator_->accepts(input);
  };
}

void ExternalProblem::admit_own_case() {
  if (files_.spec) require_spec(*spec_, *own_case_);
  // A test that is given again keeps its answer, as there may be no reference.
  const std::string tidy = spellings_of(own_case_->input).front();
  for (const TestFile& file : files_.tests) {
    const std::uintmax_t size = fs::file_size(file.input);
    if (size + 1 < tidy.size() || size > 4 * tidy.size() + 64) continue;
    if (Case test = read_test(file); test.answer && spellings_of(test.input).front() == tidy) {
      own_case_ = files_.is_package ? test : validator_->require_valid(test);
      return;
    }
  }
  if (jury_->needs_stored_answers()) {
    throw Error("--input needs --reference here, as the interactor may read a test's answer");
  }
  own_case_ = validator_->require_valid(*own_case_);
}

Suite ExternalProblem::first_cases() const {
  constexpr std::uint64_t kTrials = 5;
  const std::uint64_t stored = std::min(task_.cases.stored.size, kTrials);
  if (stored == 0 && !task_.cases.generate && own_case_) return Suite::of({*own_case_});
  return {task_.cases.generate ? kTrials : stored, [this, stored](std::uint64_t index) {
            return index < stored ? task_.cases.stored.at(index)
                                  : task_.cases.generate(seed_, index - stored).value();
          }};
}

std::vector<std::string> ExternalProblem::samples() const {
  constexpr std::uint64_t kGenerated = 100;
  constexpr std::uint64_t kFewest = 30;
  const Stopwatch clock;
  std::vector<std::string> inputs;
  std::size_t bytes = 0;
  const auto take = [&](Case test) { bytes += inputs.emplace_back(std::move(test.input)).size(); };
  for (std::size_t index = 0; index < files_.tests.size() && bytes < 4 * kMebibyte; ++index) {
    take(task_.cases.stored.at(index));
  }
  for (std::uint64_t index = 0; generator_ && index < kGenerated && bytes < 8 * kMebibyte;
       ++index) {
    if (index >= kFewest && clock.seconds() > 2) break;
    take(task_.cases.generate(seed_, index).value());
  }
  return inputs;
}

std::vector<std::string> ExternalProblem::notes() const {
  std::vector<std::string> notes = files_.notes;
  for (const auto& more : {jury_->notes(), validator_->notes(),
                           generator_ ? generator_->notes() : std::vector<std::string>()}) {
    notes.insert(notes.end(), more.begin(), more.end());
  }
  return notes;
}

bool ExternalProblem::vouches_for(const std::string& input) const {
  const bool trusted = files_.spec || validator_->trust() == Validator::Trust::full;
  return trusted && !jury_->needs_stored_answers() && task_.shrinking.is_valid(input);
}

void ExternalProblem::review(StressReport& report) const {
  const std::vector<std::string> own = notes();
  report.notes.insert(report.notes.begin(), own.begin(), own.end());
  const Verdict verdict = report.verdict;
  if (verdict != Verdict::AC && !files_.not_supplied.empty()) {
    throw Error(
        fmt::format("the solution gets {}, but that is no verdict: the judge gives it {}, and "
                    "flipcheck does not",
                    code_of(verdict), files_.not_supplied));
  }
  if (report.shrunk && report.shrunk->end == Shrunk::End::interrupted) return;
  if (verdict == Verdict::AC || verdict == Verdict::WA) {
    jury_->require_reference_to_print(task_.cases, seed_);
  }
  if (!report.shrunk) return;
  const Case& failing = report.shrunk->failure.test;
  // A package's tests are many and large, so they go unvalidated until one fails.
  if (files_.is_package) {
    static_cast<void>(
        validator_->require_valid(failing, ", so that the solution fails it is no verdict"));
  }
  if (verdict != Verdict::WA) return;
  jury_->require_reference_to_repeat(failing);
  if (const auto doubt = jury_->doubt_of_rejection(failing)) report.notes.push_back(*doubt);
}

}  // namespace flipcheck
