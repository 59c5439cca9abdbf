#include "harness/problem/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "harness/base/text.hpp"
#include "harness/engine/reference_crashes.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/sanitizers.hpp"

namespace flipcheck {
namespace {

/// A freopen that was left in would have it answer another input, or none.
Variant variant_for_reference(const fs::path& path) {
  const bool reopens =
      is_c_or_cpp(path) && fs::is_regular_file(path) && contains(read_text(path), "freopen");
  return reopens ? Variant::without_freopen : Variant::plain;
}

}  // namespace

struct Reference::State {
  ReferenceSettings settings;
  std::optional<ReferenceBudget> budget;
  ReferenceCrashes crashes;
  std::atomic<bool> has_printed = false;
  std::once_flag sanitized_once;
  std::optional<Helper> sanitized;
};

Reference::Reference(const Source& source, const Limits& limits)
    : source_(source),
      helper_("reference", source, variant_for_reference(source.path)),
      limits_{.seconds = std::max(kBudgets.reference.most, 2 * limits.seconds),
              .memory_mib = std::max(kBudgets.helper.memory_mib, limits.memory_mib),
              .output_mib = std::max(kBudgets.helper.output_mib, limits.output_mib)},
      state_(std::make_shared<State>()) {
  configure({});
}

void Reference::configure(const ReferenceSettings& settings) const {
  ReferenceTerms terms = kBudgets.reference;
  terms.most = limits_.seconds;
  if (!settings.is_timed) terms.slow_share.reset();
  state_->settings = settings;
  state_->budget.emplace(terms);
}

bool Reference::has_printed() const { return state_->has_printed; }

Helper::Prepared Reference::prepare() const {
  return helper_.prepare({.limits = limits_, .start = Start::fresh});
}

Run Reference::run_on(const Case& test, double seconds, Start start) const {
  // Only its CPU time is rationed, as a pause says nothing of a case's size.
  const Limits limits{seconds, limits_.memory_mib, limits_.output_mib,
                      limits_.idle_limit_seconds()};
  auto [done, folder] = helper_.call({.limits = limits,
                                      .input = test.input,
                                      .start = start,
                                      .named_files = state_->settings.named_files});
  if (done.succeeded() && done.output.empty() && done.may_have_written &&
      state_->settings.named_files.empty()) {
    if (const auto files = entries_of(*folder); !files.empty()) {
      helper_.blame(fmt::format("writes {} in place of standard output, which needs --files,",
                                files[0].filename().string()),
                    done, test);
    }
  }
  return std::move(done);
}

Answer Reference::answer(const Case& test) const {
  const InputSize size = size_of_input(test.input);
  const std::optional<double> allowance = state_->budget->allowance(test.origin, size);
  if (!allowance) return NoAnswer::too_slow;
  Run done = run_on(test, *allowance, Start::reused);
  if (done.timed_out() || ran_out_of_memory(helper_.program(), done)) {
    if (state_->budget->gave_up(test.origin, size, *allowance) || *allowance < limits_.seconds) {
      return NoAnswer::too_slow;
    }
    helper_.blame(describe_ending(done) + ", though it answers larger cases at once,", done, test);
  }
  if (!done.succeeded()) return excuse_crash(test, done);

  state_->budget->answered(test.origin, size, done.cpu_seconds);
  if (!test.origin.shrunk) {
    if (const auto crash = state_->crashes.answered(test.origin, size)) blame(*crash);
  }
  if (!trimmed(done.output).empty()) state_->has_printed = true;
  return std::move(done.output);
}

Answer Reference::excuse_crash(const Case& test, const Run& crash) const {
  const Failure failure{Verdict::RE, test, crash};
  const InputSize size = size_of_input(test.input);
  // A smaller input that crashes it may be an invalid one, so it is only kept if it is still large.
  if (test.origin.shrunk) {
    if (!state_->crashes.is_excused(size)) blame(failure);
    return NoAnswer::crashed;
  }
  if (test.origin.kind == Origin::Kind::given) blame(failure);
  if (const auto unexplained = state_->crashes.crashed(failure, size)) blame(*unexplained);
  return NoAnswer::crashed;
}

void Reference::blame(const Failure& crash) const {
  helper_.blame(describe_ending(crash.run), crash.run, crash.test);
}

void Reference::require_crashes_explained(const Cases& cases, std::uint64_t seed) const {
  constexpr std::uint64_t kMoreCases = 300;
  const ReferenceCrashes& crashes = state_->crashes;
  const Suite extremes = cases.extremes && crashes.is_undecided() ? cases.extremes(seed) : Suite();
  for (std::uint64_t index = 0; index < kMoreCases + extremes.size; ++index) {
    if (!crashes.is_undecided()) return;
    if (!cases.generate) break;
    const std::optional<Case> test =
        index < kMoreCases ? cases.generate(seed, index) : extremes.at(index - kMoreCases);
    if (test && (!cases.admits || cases.admits(test->input))) static_cast<void>(answer(*test));
  }
  if (crashes.is_undecided()) blame(*crashes.example());
}

std::string Reference::note_of_reach() const {
  const InputSize most = state_->crashes.largest_answered();
  const auto items = [&](InputSize::Measure measure) {
    return counted(static_cast<std::uint64_t>(most.of[measure]), "item");
  };
  return fmt::format(
      "The reference did not answer every case. The inputs that it answered had lines of up to {}, "
      "{} in all, and numbers up to {:.0f}.",
      items(InputSize::longest_line), items(InputSize::items), most.of[InputSize::largest_number]);
}

std::optional<std::string> Reference::note_of_crashes() const {
  const std::optional<Failure> crash = state_->crashes.example();
  if (!crash) return std::nullopt;
  const std::string_view errors = trimmed(crash->run.errors);
  return fmt::format(
      "The reference crashes on large cases, and on none as small as those that it answers, so "
      "they were not compared. On {} ({}) it {}.{}",
      crash->test.name, counted(crash->test.input.size(), "byte"), describe_ending(crash->run),
      quoted_block("The last line of its standard error", errors.substr(errors.rfind('\n') + 1)));
}

std::optional<Run> Reference::run_under_sanitizers(const Case& test) const {
  if (!state_->settings.sanitize || !is_c_or_cpp(source_.path)) return std::nullopt;
  std::call_once(state_->sanitized_once, [&] {
    try {
      Source source = source_;
      if (helper_.program().variant == Variant::without_freopen) {
        source.flags.emplace_back("-Wl,--wrap=freopen");
      }
      state_->sanitized.emplace("reference", source, Variant::sanitized);
    } catch (const Error&) {
      // As for a solution, the plain build stands.
    }
  });
  if (!state_->sanitized) return std::nullopt;
  const auto with_lines = [](Launch& launch) { launch.environment = sanitizer_environment(true); };
  Run done = state_->sanitized
                 ->call({.limits = limits_under_sanitizers(limits_),
                         .input = test.input,
                         .start = Start::fresh,
                         .adjust = with_lines,
                         .named_files = state_->settings.named_files})
                 .run;
  return done;
}

std::string Reference::confirmed_answer(const Case& test,
                                        const decltype(Oracle::check)& check) const {
  const std::optional<Run> sanitized = run_under_sanitizers(test);
  if (sanitized && sanitizer_found_fault(state_->sanitized->program(), *sanitized)) {
    helper_.blame(fmt::format("has undefined behaviour ({})", sanitizer_finding(sanitized->errors)),
                  *sanitized, test);
  }
  Case answered = test;
  answered.answer.reset();
  const WorkClock clock;
  const auto& [most, seconds] = kBudgets.reference_repeats;
  for (int again = 0; again < 2 || (again < most && clock.seconds() < seconds); ++again) {
    Run done = run_on(test, limits_.seconds, Start::fresh);
    if (done.timed_out()) break;
    if (!done.succeeded()) blame({Verdict::RE, test, done});
    if (!answered.answer) answered.answer = done.output;
    if (done.output == answered.answer) {
      // The answer from its server is the repeat, where a further run would be slow.
      if (done.output == test.answer && clock.seconds() > seconds) break;
    } else if (const Check result = check(answered, done.output); result.verdict == Verdict::WA) {
      helper_.blame("gives different answers (" + result.message + ")", {}, test);
    }
  }
  if (!answered.answer) answered.answer = test.answer;
  if (sanitized && sanitized->succeeded() && sanitized->output != answered.answer &&
      check(answered, sanitized->output).verdict == Verdict::WA) {
    helper_.blame("answers differently under sanitizers, so it may read memory that is not set,",
                  {}, test);
  }
  return *answered.answer;
}

}  // namespace flipcheck
