#include "harness/stress/sanitizer_judge.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/sanitizers.hpp"

namespace flipcheck {
namespace {

constexpr int kMostCleared = 3;
/// A program that races its own clock loses against the control by chance, but not this often.
constexpr int kRoundsAgainstControl = 5;

void fill_the_heap_with_zero(Launch& launch) {
  for (std::string& setting : launch.environment) {
    if (setting.starts_with("ASAN_OPTIONS=")) setting += ":malloc_fill_byte=0";
  }
}

}  // namespace

std::optional<Failure> SanitizerJudge::finding_in(const Case& test, Run run) const {
  if (!sanitizer_found_fault(sanitized_.program(), run)) return std::nullopt;
  std::string finding = sanitizer_finding(run.errors);
  if (finding.empty()) finding = "a sanitizer stops it";
  return Failure{Verdict::UB, test, std::move(run), "sanitizer", std::move(finding)};
}

std::optional<Failure> SanitizerJudge::finding_on(const Case& test) const {
  const double seconds = std::max(kBudgets.sanitizer_seconds, plain_.oracle().limits.seconds);
  return finding_in(test, sanitized_.execute(test, {.seconds = seconds}).run);
}

bool SanitizerJudge::behaves(const Dialogue& done, const Failure& plain) const {
  if (!done.run.succeeded() || done.check.verdict != Verdict::AC) return false;
  if (plain_.oracle().interact || done.run.output == plain.run.output) return true;
  return plain.test.answer &&
         plain_.oracle().check(plain.test, done.run.output).verdict == Verdict::AC;
}

bool SanitizerJudge::reads_unset_memory(const Failure& plain,
                                        const ProgramJudge::Conditions& conditions) {
  const std::optional<Program> zeroed = solution_.zeroed();
  if (!zeroed) return false;
  const ProgramJudge control(plain_.oracle(), *zeroed);
  ProgramJudge::Conditions with_zero = conditions;
  with_zero.adjust = fill_the_heap_with_zero;
  for (int round = 0; round < kRoundsAgainstControl; ++round) {
    const Dialogue with_pattern = sanitized_.execute(plain.test, conditions);
    const Dialogue controlled = control.execute(plain.test, with_zero);
    if (behaves(with_pattern, plain) || !behaves(controlled, plain)) return false;
    // To be stopped at many times the control's need is no matter of chance.
    if (with_pattern.run.timed_out()) return 8 * controlled.run.cpu_seconds < *conditions.seconds;
  }
  return true;
}

std::optional<Failure> SanitizerJudge::finding_again(
    const Case& test, const Request& request, const ProgramJudge::Conditions& conditions) const {
  const Failure* const like = request.like;
  std::optional<Failure> finding = finding_in(test, sanitized_.execute(test, conditions).run);
  // A finding needs no repeat, as only a sanitizer gives that exit code.
  if (!finding && request.purpose == Purpose::confirm && like->test.input == test.input) {
    finding = *like;
    ++finding->runs;
  }
  // Rust's checks only panic, so there it takes a plain run to tell an overflow from a crash.
  const bool needs_plain_run =
      request.purpose == Purpose::confirm || !is_c_or_cpp(solution_.source().path);
  if (!finding || !needs_plain_run) return finding;
  Failure plain = plain_.observe(test, conditions).result;
  if (plain.run.crashed() && !is_c_or_cpp(solution_.source().path)) return std::nullopt;
  finding->test = std::move(plain.test);  // With its answer, for the report.
  return finding;
}

Trial SanitizerJudge::operator()(const Case& test, const Request& request) {
  const Failure* const like = request.like;
  if (like != nullptr && like->verdict != Verdict::UB) return confirming_(test, request);
  ProgramJudge::Conditions conditions = ProgramJudge::conditions_for(request);
  conditions.sought.reset();
  if (like != nullptr && !like->message.empty()) {
    return {finding_again(test, request, conditions)};
  }

  // The plain build says what to expect, so the reference is asked only where the two differ.
  const Dialogue plain = plain_.execute(test, conditions);
  const double plain_seconds = plain.run.cpu_seconds;
  if (!plain.run.succeeded() || plain.check.verdict != Verdict::AC) {
    return plain_.assess(test, conditions, plain).as_trial();
  }
  // A stored answer costs nothing to compare with, and the plain pass may not have reached it.
  if (test.answer) {
    if (auto seen = plain_.assess(test, conditions, plain); seen.fails()) {
      return std::move(seen).as_trial();
    }
  }
  if (plain_seconds >= too_slow_from_) return {.fate = Fate::unfinished};
  ProgramJudge::Conditions slower = conditions;
  slower.seconds = kBudgets.sanitizer_seconds + kBudgets.sanitizer_slowdown * plain_seconds;
  const Dialogue done = sanitized_.execute(test, slower);
  if (auto finding = finding_in(test, done.run)) return {std::move(finding)};
  if (behaves(done, {.test = test, .run = plain.run})) return {};

  ProgramJudge::Observation expected = plain_.assess(test, conditions, plain);
  if (expected.fails()) return std::move(expected).as_trial();
  if (behaves(done, expected.result)) return {};
  const bool merely_slow = done.run.timed_out() && *slower.seconds > 4 * kBudgets.sanitizer_seconds;
  if (merely_slow) too_slow_from_ = plain_seconds;
  if (merely_slow || (cleared_ >= kMostCleared && like == nullptr)) {
    return {.fate = Fate::unfinished};
  }
  if (request.purpose == Purpose::confirm && !reads_unset_memory(expected.result, slower)) {
    ++cleared_;
    if (done.run.timed_out()) too_slow_from_ = std::max(plain_seconds, 0.005);
    return {.fate = Fate::unfinished};
  }
  return {Failure{Verdict::UB, std::move(expected.result.test), done.run}};
}

std::optional<int> line_that_reads_unset_memory(const Source& source) {
  Words warnings{"-O2", "-DONLINE_JUDGE", "-Wuninitialized",        "-Wmaybe-uninitialized", "-S",
                 "-o",  "/dev/null",      fs::absolute(source.path)};
  for (const fs::path& folder : source.include_folders) warnings.push_back("-I" + folder.string());
  const Run compiled = run({c_compiler_for(source.path) + warnings + source.flags});
  for (const std::string_view line : lines_of(compiled.errors)) {
    if (!contains(line, "uninitialized]")) continue;
    if (const auto place = innermost_place(line, {fs::absolute(source.path)})) return place->line;
  }
  return std::nullopt;
}

}  // namespace flipcheck
