#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/interrupt.hpp"
#include "harness/base/json.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/kernel/check.hpp"
#include "harness/builtin/kernel/drawing.hpp"
#include "harness/cli/commands.hpp"
#include "harness/report/drawing.hpp"

namespace flipcheck::cli {
namespace {

using kernel::KernelReport;

struct KernelArguments {
  kernel::KernelRequest request{.jobs = core_count()};
  std::optional<std::uint64_t> seed;
  bool json = false;
};

std::string hex(Bitboard set) { return fmt::format("{:#018x}", set); }

std::vector<std::string> names_of(const std::vector<kernel::Function>& functions) {
  std::vector<std::string> names(functions.size());
  std::ranges::transform(functions, names.begin(), kernel::name_of);
  return names;
}

/// "moves, flips and solve".
std::string in_words(const std::vector<kernel::Function>& functions) {
  const std::vector<std::string> names = names_of(functions);
  if (names.size() == 1) return names[0];
  return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

void print_failing_calls(const Failure& failure, double timeout) {
  constexpr std::size_t kShown = 8;
  const kernel::Calls calls = kernel::calls_in(failure.test.input);
  fmt::print("\nSmallest failing board (B is the mover):\n");
  const std::size_t hidden = calls.size() - std::min(calls.size(), kShown);
  if (hidden > 0) fmt::print("  ... {} in the same process, then\n", counted(hidden, "call"));
  for (const kernel::Call& call : std::span(calls).subspan(hidden)) {
    fmt::print("  {}\n", spelled(call));
  }
  if (failure.verdict == Verdict::WA) {
    fmt::print("  expected {}\n  got      {}\n", failure.test.answer.value_or(""),
               failure.run.output);
  }
  fmt::print("\n{}", indented(draw_side_by_side(kernel::diagrams_of(failure))));
  if (failure.verdict == Verdict::TLE) {
    fmt::print("\nThat one call ran for over {} s. If it is only slow, raise --timeout.\n",
               timeout);
  }
}

void print_what_holds(const KernelReport& report) {
  if (!report.assuming_centre.empty()) {
    fmt::print(
        "\nNote: {} can fail when one of the four centre squares is empty. No game has such a\n"
        "position, so that was left out: the check is only of boards with the centre filled.\n",
        in_words(report.assuming_centre));
  }
  if (!report.left_out.empty() || report.skipped_games > 0) fmt::print("\nLeft out of --games:\n");
  for (const kernel::LeftOut& each : report.left_out) fmt::print("  {}\n", each.sentence());
  if (report.skipped_games > 0) {
    fmt::print("  {} could not be replayed.\n", counted(report.skipped_games, "game"));
  }
  if (report.proved.empty()) return;
  fmt::print("\nProved: {}, as clang reads the source, on every board{}.\n",
             in_words(report.proved), report.proof_assumes_centre ? " with the centre filled" : "");
  std::vector<kernel::Function> others = report.functions;
  std::erase_if(others, kernel::returns_squares);
  if (!others.empty()) fmt::print("Not proved, only checked: {}.\n", in_words(others));
}

void print_kernel_report(const kernel::KernelRequest& request, const KernelReport& report) {
  fmt::print("{} {}: {}\n",
             report.fault ? painted("FAIL", Colour::red) : painted("ok  ", Colour::green),
             printable(fmt::to_string(fmt::join(request.files.paths, " "))),
             report.fault.value_or("agrees with the reference"));
  if (report.failure) print_failing_calls(*report.failure, request.timeout);
  if (report.cause) fmt::print("\nCause: {}\n", *report.cause);
  if (!report.fault) print_what_holds(report);
  if (!report.errors.empty()) {
    fmt::print("\nIts standard error:\n{}", indented(printable(abridged(report.errors, 12))));
  }
  fmt::print("\n");
  if (!report.checked_on.empty()) {
    fmt::print("Checked {} on {}. ", in_words(report.functions),
               fmt::join(report.checked_on, ", "));
  }
  fmt::print("Seed {}.\n", request.seed);
  for (const kernel::Timing& timing : report.timings) {
    fmt::print("  {}  yours {:6.2f} ns   ours ({}) {:6.2f} ns   {:.2f}x our time\n",
               name_of(timing.function), timing.theirs, sut::kernel_name(sut::default_kernel()),
               timing.ours, timing.theirs / timing.ours);
  }
}

Json failing_call_as_json(const Failure& failure) {
  const kernel::Calls calls = kernel::calls_in(failure.test.input);
  const kernel::Call& call = calls.back();
  return {{"function", failure.culprit},
          {"mover", hex(call.mover)},
          {"opponent", hex(call.opponent)},
          {"square", takes_square(call.function) ? Json(call.square) : Json()},
          {"expected", or_null(failure.test.answer)},
          {"got", failure.verdict == Verdict::WA ? Json(failure.run.output) : Json()},
          {"earlier_calls", calls.size() - 1}};
}

Json as_json(const KernelReport& report, std::uint64_t seed) {
  Json json{{"ok", !report.fault},
            {"fault", or_null(report.fault)},
            {"functions", names_of(report.functions)},
            {"cases", report.boards},
            {"seed", seed},
            {"failure", report.failure ? failing_call_as_json(*report.failure) : Json()},
            {"timings", Json::array()},
            {"assumes_centre", names_of(report.assuming_centre)},
            {"proof", nullptr},
            {"cause", or_null(report.cause)},
            {"left_out", Json::array()},
            {"skipped_games", report.skipped_games}};
  for (const auto& [function, positions, reason] : report.left_out) {
    json["left_out"].push_back(
        {{"function", name_of(function)}, {"positions", positions}, {"reason", reason}});
  }
  for (const kernel::Timing& timing : report.timings) {
    json["timings"].push_back({{"function", name_of(timing.function)},
                               {"nanoseconds", timing.theirs},
                               {"ours_nanoseconds", timing.ours}});
  }
  if (!report.fault && !report.proved.empty()) {
    json["proof"] = {{"functions", names_of(report.proved)},
                     {"centre_filled", report.proof_assumes_centre}};
  }
  return json;
}

ExitCode run_kernel(KernelArguments arguments) {
  arguments.request.seed = arguments.seed.value_or(fresh_seed());
  defer_interrupts();
  const KernelReport report = check_kernel(arguments.request);
  if (arguments.json) {
    print_json(as_json(report, arguments.request.seed));
  } else {
    print_kernel_report(arguments.request, report);
  }
  return report.fault ? kWrong : kAllWell;
}

}  // namespace

Command kernel_command() {
  static KernelArguments to;
  kernel::KernelRequest& request = to.request;
  return {"kernel",
          "Check, time and prove your own move and flip functions",
          "flipcheck kernel mine.cpp --flags '-mavx2 -mbmi2'\n"
          "flipcheck kernel glue.c libengine.a --games games.wtb\n"
          "flipcheck kernel mine.c --prove",
          {texts("SOURCE", request.files.paths,
                 "C, C++, .o and .a files that define any of flipcheck_moves, flipcheck_flips, "
                 "flipcheck_last_flips and flipcheck_solve")
               .required(),
           text("--flags", request.files.flags, "Compiler flags", "FLAGS"),
           texts("--games", request.games, "Also check every position of these records", "FILE"),
           flag("--prove", request.prove, "Then prove the moves and flips on every board"),
           number("--timeout", request.timeout, 0.1, 1e6,
                  "Seconds after which one call is a hang (default: 10)"),
           seed_option(to.seed), jobs_option(request.jobs), json_option(to.json)},
          [] { return run_kernel(to); }};
}

}  // namespace flipcheck::cli
