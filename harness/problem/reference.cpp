#include "harness/problem/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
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

Limits limits_for_reference(const Limits& solutions) {
  return {.seconds = std::max(kBudgets.reference.most, 2 * solutions.seconds),
          .memory_mib = std::max(kBudgets.helper.memory_mib, solutions.memory_mib),
          .output_mib = std::max(kBudgets.helper.output_mib, solutions.output_mib)};
}

ReferenceTerms terms_for_reference(const Limits& limits, bool is_timed) {
  ReferenceTerms terms = kBudgets.reference;
  terms.most = limits.seconds;
  if (!is_timed) terms.slow_share.reset();
  return terms;
}

}  // namespace

Reference::Reference(const Source& source, const ReferenceSettings& settings)
    : source_(source),
      helper_("reference", source, variant_for_reference(source.path)),
      limits_(limits_for_reference(settings.solutions_limits)),
      settings_(settings),
      budget_(terms_for_reference(limits_, settings.is_timed)) {}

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
                                      .named_files = settings_.named_files});
  if (done.succeeded() && done.output.empty() && done.may_have_written &&
      settings_.named_files.empty()) {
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
  const std::optional<double> allowance = budget_.allowance(test.origin, size);
  if (!allowance) return NoAnswer::too_slow;
  Run done = run_on(test, *allowance, Start::reused);
  if (done.timed_out() || ran_out_of_memory(helper_.program(), done)) {
    if (budget_.gave_up(test.origin, size, *allowance) || *allowance < limits_.seconds) {
      return NoAnswer::too_slow;
    }
    helper_.blame(describe_ending(done) + ", though it answers larger cases at once,", done, test);
  }
  if (!done.succeeded()) return excuse_crash(test, done);

  budget_.answered(test.origin, size, done.cpu_seconds);
  if (!test.origin.shrunk) {
    if (const auto crash = crashes_.answered(test.origin, size)) blame(*crash);
  }
  if (!trimmed(done.output).empty()) has_printed_ = true;
  return std::move(done.output);
}

Answer Reference::excuse_crash(const Case& test, const Run& crash) const {
  const Failure failure{Verdict::RE, test, crash};
  const InputSize size = size_of_input(test.input);
  // A smaller input that crashes it may be an invalid one, so it is only kept if it is still large.
  if (test.origin.shrunk) {
    if (!crashes_.is_excused(size)) blame(failure);
    return NoAnswer::crashed;
  }
  if (test.origin.kind == Origin::Kind::given) blame(failure);
  if (const auto unexplained = crashes_.crashed(failure, size)) blame(*unexplained);
  return NoAnswer::crashed;
}

void Reference::blame(const Failure& crash) const {
  helper_.blame(describe_ending(crash.run), crash.run, crash.test);
}

void Reference::require_crashes_explained(const Cases& cases, std::uint64_t seed) const {
  const std::uint64_t more = kBudgets.cases_to_explain_crashes;
  const Suite extremes = cases.extremes && crashes_.is_undecided() ? cases.extremes(seed) : Suite();
  for (std::uint64_t index = 0; index < more + extremes.size; ++index) {
    if (!crashes_.is_undecided()) return;
    if (!cases.generate) break;
    const std::optional<Case> test =
        index < more ? cases.generate(seed, index) : extremes.at(index - more);
    if (test && (!cases.admits || cases.admits(test->input))) static_cast<void>(answer(*test));
  }
  if (crashes_.is_undecided()) blame(*crashes_.example());
}

std::string Reference::note_of_reach() const {
  const InputSize most = crashes_.largest_answered();
  const auto items = [&](InputSize::Measure measure) {
    return counted(static_cast<std::uint64_t>(most.of[measure]), "item");
  };
  return fmt::format(
      "The reference did not answer every case. The inputs that it answered had lines of up to {}, "
      "{} in all, and numbers up to {:.0f}.",
      items(InputSize::longest_line), items(InputSize::items), most.of[InputSize::largest_number]);
}

std::optional<std::string> Reference::note_of_crashes() const {
  const std::optional<Failure> crash = crashes_.example();
  if (!crash) return std::nullopt;
  const std::string_view errors = trimmed(crash->run.errors);
  return fmt::format(
      "The reference crashes on large cases, and on none as small as those that it answers, so "
      "they were not compared. On {} ({}) it {}.{}",
      crash->test.name, counted(crash->test.input.size(), "byte"), describe_ending(crash->run),
      quoted_block("The last line of its standard error", errors.substr(errors.rfind('\n') + 1)));
}

std::optional<Run> Reference::run_under_sanitizers(const Case& test) const {
  if (!settings_.sanitize || !is_c_or_cpp(source_.path)) return std::nullopt;
  std::call_once(sanitized_once_, [&] {
    try {
      Source source = source_;
      if (helper_.program().variant == Variant::without_freopen) {
        source.flags.emplace_back("-Wl,--wrap=freopen");
      }
      sanitized_.emplace("reference", source, Variant::sanitized);
    } catch (const Error&) {
      // As for a solution, the plain build stands.
    }
  });
  if (!sanitized_) return std::nullopt;
  const HelperCall call{.limits = limits_under_sanitizers(limits_),
                        .input = test.input,
                        .start = Start::fresh,
                        .adjust = ask_for_source_lines,
                        .named_files = settings_.named_files};
  return sanitized_->call(call).run;
}

std::string Reference::confirmed_answer(const Case& test,
                                        const decltype(Oracle::check)& check) const {
  const std::optional<Run> sanitized = run_under_sanitizers(test);
  if (sanitized && sanitizer_found_fault(sanitized_->program(), *sanitized)) {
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
    // A pipeline exits with 0 though a command in the middle of it has failed.
    if (trimmed(done.output).empty() && !trimmed(done.errors).empty()) {
      helper_.blame("prints nothing but to standard error, so it may have crashed,", done, test);
    }
    if (!answered.answer) answered.answer = done.output;
    if (done.output == answered.answer) {
      // The answer from its server is the repeat, where a further run would be slow.
      if (done.output == test.answer && clock.seconds() > seconds) break;
    } else if (const Assessment result = check(answered, done.output);
               result.verdict == Verdict::WA) {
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
