#include "harness/check/caller.hpp"

#include <cxxabi.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <flipcheck/detail/programs.hpp>
#include <sstream>

#include "harness/base/input_file.hpp"
#include "harness/base/isolation.hpp"
#include "harness/base/machine.hpp"
#include "harness/base/text.hpp"
#include "harness/check/node.hpp"

namespace flipcheck::check {
namespace {

using Step = Caller::Outcome::Step;

/// Stands for an exit code, so that shrinking does not drift from an exception to another crash.
constexpr int kThrew = -1;

bool unheard = false;

std::string current_exception_name() {
  const char* const mangled = abi::__cxa_current_exception_type()->name();
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr), std::free);
  return name ? name.get() : mangled;
}

std::string shown_result(const Call& call) {
  std::ostringstream text;
  call.show_result(text);
  return text.str();
}

/// A few lines' worth of a long result, from shortly before the place that matters.
std::string excerpt(std::string_view text, std::size_t place) {
  constexpr std::size_t kLength = 300;
  const std::size_t start = place < kLength - 50 ? 0 : place - 50;
  return fmt::format("{}{}{}", start > 0 ? "..." : "", text.substr(start, kLength),
                     text.size() > start + kLength ? "..." : "");
}

/// The first lines of a function's standard error, without our own frames of a stack trace.
std::string quotation_of(std::string_view errors) {
  constexpr std::size_t kMostLines = 30;
  std::string kept;
  for (const std::string_view line : lines_of(errors)) {
    if (!trimmed(line).starts_with('#') || !contains(line, "flipcheck::")) kept += line;
  }
  return indented(abridged(kept, kMostLines));
}

}  // namespace

bool is_unheard() { return unheard; }

double default_time_limit(const std::string& input) {
  return 5 + std::floor(20 * static_cast<double>(input.size()) / kMebibyte);
}

void silence_standard_streams() {
  unheard = true;
  const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) dup2(nowhere.number(), stream);
}

Caller::Caller(const Check& check) : check(check), outcome_(shared_with_children<Outcome>()) {}

void Caller::call_here(const Case& test, const CallLimits& limits) {
  outcome_->input(test.input);
  outcome_->origin = test.origin;
  call(test.input, limits);
}

std::string Caller::call_apart(const Case& test, const CallLimits& limits, bool quote) {
  const Descriptor errors(quote ? memfd_create("errors", MFD_CLOEXEC) : -1);
  const Run run = run_isolated([&] {
    silence_standard_streams();
    clock_ = CLOCK_PROCESS_CPUTIME_ID;
    unheard = !quote;
    if (quote) dup2(errors.number(), STDERR_FILENO);
    call(test.input, limits);
    return "returned";
  });
  if (run.output.empty()) note_death(run);
  std::string text;
  if (quote && lseek(errors.number(), 0, SEEK_SET) == 0) errors.read_into(text);
  return quotation_of(text);
}

void Caller::note_death(const Run& run) {
  // What dies between two calls was most likely damaged by the first.
  if (outcome_->step == Step::done) outcome_->step = Step::after;
  outcome_->end = run.end;
  outcome_->code = run.code;
}

void Caller::call(const std::string& text, const CallLimits& limits) {
  Outcome& outcome = *outcome_;
  outcome.differ = outcome.misfit = false;
  Misfit::latest.clear();
  outcome.end = Run::End::exited;
  outcome.code = kThrew;
  const Input input = check.domain.read(text);
  try {
    call_unguarded(input, limits);
    outcome.step = Step::done;
  } catch (const Misfit& misfit) {
    outcome.misfit = true;
    outcome.thrown(misfit.what());
  } catch (const std::exception& error) {
    outcome.thrown(current_exception_name() + ": " + error.what());
  } catch (...) {
    outcome.thrown(current_exception_name());
  }
}

void Caller::call_unguarded(const Input& input, const CallLimits& limits) {
  std::unique_ptr<Call> naive = limits.naive ? called(Side::naive, input, *limits.naive) : nullptr;
  if (!limits.fast) {
    // Alone, it is called twice, to show whether it repeats its result.
    show_results(*naive, *called(Side::naive, input, limits.naive.value()));
    outcome_->differ = outcome_->expected() != outcome_->got();
    return;
  }
  std::unique_ptr<Call> fast = called(Side::fast, input, *limits.fast);
  const Watchdog watchdog(*limits.fast);
  outcome_->step = Step::after;
  if (naive && !check.declaration.agree(input, *fast, *naive)) {
    show_results(*naive, *fast);
    outcome_->differ = true;
  }
  fast.reset();
  naive.reset();
}

std::unique_ptr<Call> Caller::called(Side side, const Input& input, double limit) {
  outcome_->step = side == Side::fast ? Step::fast : Step::naive;
  outcome_->limit = limit;
  std::unique_ptr<Call> call = check.declaration.bind(side, input);
  const Watchdog watchdog(limit);
  const double start = *seconds_on(clock_);
  call->run();
  if (side == Side::naive) outcome_->naive_seconds = *seconds_on(clock_) - start;
  if (!Misfit::latest.empty()) throw Misfit(Misfit::latest);
  return call;
}

void Caller::show_results(const Call& naive, const Call& other) {
  const std::string expected = shown_result(naive);
  const std::string got = shown_result(other);
  const auto same = std::mismatch(expected.begin(), expected.end(), got.begin(), got.end()).first;
  const std::size_t place = expected == got ? 0 : same - expected.begin();
  outcome_->expected(excerpt(expected, place));
  outcome_->got(excerpt(got, place));
  outcome_->expected_hash = hash_of(expected);
}

std::optional<Failure> Caller::failure(const Case& test) const {
  const Outcome& outcome = *outcome_;
  if (outcome.passed()) return std::nullopt;
  Failure failure{.test = test,
                  .run = {outcome.end, outcome.code},
                  .culprit = check.name_of(outcome.step == Step::naive ? Side::naive : Side::fast)};
  if (outcome.misfit) throw Error(failure.culprit + " does not fit its spec.\n" + outcome.thrown());
  if (outcome.differ) {
    failure.test.answer = outcome.expected();
    failure.message = "returns " + outcome.got();
  } else if (failure.run.timed_out()) {
    failure.verdict = Verdict::TLE;
    failure.message = outcome.end == Run::End::idle_limit
                          ? "waits and does not return"
                          : fmt::format("does not return within {:.3g} s", outcome.limit);
  } else {
    failure.verdict = Verdict::RE;
    failure.message =
        outcome.code == kThrew ? "throws " + outcome.thrown() : describe_ending(failure.run);
  }
  return failure;
}

}  // namespace flipcheck::check
