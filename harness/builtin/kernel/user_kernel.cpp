#include "harness/builtin/kernel/user_kernel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"

namespace flipcheck::kernel {
namespace {

// These seconds only pick suspects. A hang is evidence once the call has had the whole timeout.
constexpr double kCallLimitToSearch = 0.5;
constexpr double kCallLimitToShrink = 0.04;
/// An engine fills its tables as it starts or on a first call, so those get this many timeouts.
constexpr double kTimeoutsToStart = 3;

Failure ending_of(const Run& run) {
  if (run.timed_out()) return {.verdict = Verdict::TLE, .run = run, .message = "hangs"};
  return {.verdict = run.end == Run::End::memory_limit ? Verdict::MLE : Verdict::RE,
          .run = run,
          .message = run.succeeded() ? "ends the program" : describe_ending(run)};
}

}  // namespace

UserKernel::UserKernel(const KernelFiles& files, double timeout)
    : folder_(new_build_folder()), timeout_(timeout) {
  build_driver(files, folder_->path());
}

UserKernel::Reply UserKernel::ask(const Calls& calls, double call_limit, bool timed) {
  Exchange exchange{.calls = calls.size(), .call_limit = call_limit, .timed = timed};
  std::vector<std::uint64_t> answers(calls.size());
  const std::size_t answer_bytes = answers.size() * sizeof answers[0];
  const ScratchFolder scratch;
  const fs::path file = scratch.path() / "exchange";
  write_file(file, std::string(reinterpret_cast<const char*>(&exchange), sizeof exchange) +
                       input_of(calls) + std::string(answer_bytes, '\0'));

  // It runs in the user's folder, as an engine reads its tables from there. The driver watches each
  // call, so the limit on all of them only ends what stalls before the driver starts.
  Run ran = run({.words = {folder_->path() / "driver"},
                 .limits = {.seconds = calls.empty() ? 100 * call_limit : 1e9},
                 .environment = {fmt::format("{}={}", kExchangeVariable, file.string()),
                                 "ASAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS=halt_on_error=1"},
                 .fixed_addresses = true});

  const std::string bytes = read_file(file);
  std::memcpy(&exchange, bytes.data(), sizeof exchange);
  std::copy_n(bytes.end() - static_cast<std::ptrdiff_t>(answer_bytes), answer_bytes,
              reinterpret_cast<char*>(answers.data()));
  answers.resize(std::min<std::uint64_t>(exchange.answered, answers.size()));
  if (!exchange.started) {
    throw Error(fmt::format("the kernel cannot be started: it {}\n{}", describe_ending(ran),
                            indented(printable(abridged(ran.errors, 12)))));
  }
  if (exchange.lacks_instruction) {
    throw Error(
        "the kernel uses an instruction that this CPU lacks (SIGILL), so it cannot be checked "
        "here. Build it for this CPU, as with --flags -march=native, or use another machine");
  }
  if (exchange.hung) {
    ran.end = Run::End::cpu_limit;
  } else {
    slowest_seconds_ = std::max(slowest_seconds_.load(), exchange.slowest_seconds);
  }
  return {exchange, std::move(answers), std::move(ran)};
}

std::optional<Failure> UserKernel::first_failure(const Calls& calls, double call_limit) {
  const auto [exchange, answers, ran] = ask(calls, call_limit);
  for (std::size_t index = 0; index < calls.size(); ++index) {
    const Function function = calls[index].function;
    const std::uint64_t expected = right_answer(calls[index]);
    if (index < answers.size() && answers[index] == expected) continue;
    Failure failure = ending_of(ran);
    if (index < answers.size()) {
      failure = {.run = {.output = spelled(function, answers[index])},
                 .message = "gives a wrong answer"};
    }
    failure.test = {.input = input_of(calls).substr(0, (index + 1) * sizeof(Call)),
                    .answer = spelled(function, expected)};
    failure.culprit = name_of(function);
    return failure;
  }
  return std::nullopt;
}

std::optional<Failure> UserKernel::start() {
  const Reply reply = ask({}, kTimeoutsToStart * timeout_);
  Calls first_calls;
  for (const Function function : kFunctions) {
    if (!reply.exchange.defined.at(static_cast<std::size_t>(function))) continue;
    functions_.push_back(function);
    const Query last_move{0x4, ~Bitboard{0x5}, 0};
    const Query opening{kOpening.mover, kOpening.opponent, 19};
    first_calls.push_back(call_on(returns_squares(function) ? opening : last_move, function));
  }
  if (functions_.empty()) {
    throw Error(
        "expected flipcheck_moves, flipcheck_flips, flipcheck_last_flips or flipcheck_solve, and "
        "found none. They need C linkage (extern \"C\" in C++), and must not be static or inline");
  }
  if (!reply.exchange.finished) return ending_of(reply.run);
  // Any other failure is the search's to find and shrink, but a hang is too long to wait for again.
  for (const Call& call : first_calls) {
    std::optional<Failure> failure = first_failure({call}, kTimeoutsToStart * timeout_);
    if (failure && failure->verdict == Verdict::TLE) return failure;
  }
  return std::nullopt;
}

std::optional<Failure> UserKernel::confirmed(const Case& test, const Failure* suspect) {
  const auto alone = [&](const Failure& failure) {
    return first_failure({calls_in(failure.test.input).back()}, allowing(timeout_));
  };
  const Calls calls = calls_in(test.input);
  if (suspect != nullptr && calls.size() > 1) {
    if (auto failure = alone(*suspect)) return failure;
  }
  if (const auto failure = first_failure(calls, allowing(timeout_))) {
    return calls.size() > 1 ? alone(*failure).value_or(*failure) : failure;
  }
  // The calls have now passed. That clears a call that was only slow, or a process that the system
  // killed. Any other failure did happen, and is reported as one that comes and goes.
  if (suspect == nullptr || suspect->verdict == Verdict::TLE || suspect->run.code == SIGKILL) {
    return std::nullopt;
  }
  Failure unsteady = *suspect;
  ++unsteady.runs;
  return unsteady;
}

Trial UserKernel::judge(const Case& test, const Request& request) {
  if (test.input.empty()) return {.fate = Fate::invalid};
  if (request.purpose == Purpose::confirm) return {confirmed(test, request.like)};
  return {first_failure(calls_in(test.input), short_limit_for(request.purpose))};
}

double UserKernel::short_limit_for(Purpose purpose) const {
  return allowing(
      std::min(purpose == Purpose::search ? kCallLimitToSearch : kCallLimitToShrink, timeout_));
}

std::vector<std::uint64_t> UserKernel::answers_to(const Calls& calls, Purpose purpose) {
  return ask(calls, short_limit_for(purpose)).answers;
}

std::variant<Timing, std::string> UserKernel::time(const Calls& calls) {
  const Reply reply = ask(calls, allowing(timeout_), /*timed=*/true);
  if (!reply.exchange.finished) return ending_of(reply.run).message;
  return Timing{calls[0].function, reply.exchange.theirs, reply.exchange.ours};
}

}  // namespace flipcheck::kernel
