// Linked with a user's kernel by `flipcheck kernel`, so that a crash or a hang stays here.
// It makes the calls that it finds in the exchange, and leaves the answers there.
#include <sys/mman.h>

#include <cstdio>
#include <cstdlib>

#include "harness/builtin/kernel/driver/watchdog.hpp"
#include "impl/flips.hpp"

extern "C" {
[[gnu::weak]] void flipcheck_init();
[[gnu::weak]] std::uint64_t flipcheck_moves(std::uint64_t mover, std::uint64_t opponent);
[[gnu::weak]] std::uint64_t flipcheck_flips(std::uint64_t mover, std::uint64_t opponent,
                                            int square);
[[gnu::weak]] int flipcheck_last_flips(std::uint64_t mover, std::uint64_t opponent, int square);
[[gnu::weak]] int flipcheck_solve(std::uint64_t mover, std::uint64_t opponent);
}

namespace flipcheck::kernel {
namespace {

using impl::Bitboard;
using impl::FlipKernel;

/// Before the kernel's own constructors, which may print, crash or hang too.
[[gnu::constructor(101)]] void open_exchange() {
  const char* const path = std::getenv(kExchangeVariable);
  const int file = path == nullptr ? -1 : open(path, O_RDWR | O_CLOEXEC);
  void* const memory =
      mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  exchange = static_cast<Exchange*>(memory);
  if (memory == MAP_FAILED || !start_guards()) {
    std::perror("the driver");
    _exit(1);
  }
  close(file);
  dup2(STDERR_FILENO, STDOUT_FILENO);  // Of which flipcheck keeps only the start and the end.
  exchange->defined = {flipcheck_moves != nullptr, flipcheck_flips != nullptr,
                       flipcheck_last_flips != nullptr, flipcheck_solve != nullptr};
  exchange->started = true;
}

std::uint64_t perft(const FlipKernel& kernel, Bitboard mover, Bitboard opponent, int depth) {
  if (depth == 0) return 1;
  note_progress();
  Bitboard moves = kernel.moves(mover, opponent) & ~(mover | opponent);
  if (moves == 0) return perft(kernel, opponent, mover, depth - 1);
  // Wrong moves could make the tree all but endless.
  constexpr std::uint64_t kEnough = 10'000'000;
  std::uint64_t lines = 0;
  for (; moves != 0 && lines < kEnough; moves = impl::without_lowest(moves)) {
    note_progress();
    const int square = impl::lowest(moves);
    const Bitboard flipped = kernel.flips(mover, opponent, square);
    lines += perft(kernel, opponent ^ flipped, mover | flipped | impl::bit(square), depth - 1);
  }
  return lines;
}

std::uint64_t answer_to(const FlipKernel& kernel, const Call& call) {
  note_progress();
  const auto [mover, opponent, square, function] = call;
  if (function == Function::flips) return kernel.flips(mover, opponent, square);
  if (function == Function::moves) return kernel.moves(mover, opponent);
  if (function == Function::perft) return perft(kernel, mover, opponent, square);
  return function == Function::solve ? flipcheck_solve(mover, opponent)
                                     : flipcheck_last_flips(mover, opponent, square);
}

/// Both kernels are called through pointers, so neither is inlined.
[[gnu::noinline]] double nanoseconds(const FlipKernel& kernel, const Call* calls,
                                     std::uint64_t count) {
  const double start = seconds_on(CLOCK_MONOTONIC);
  const bool flips = calls->function == Function::flips;
  Bitboard sum = 0;
  for (const Call* call = calls; call != calls + count; ++call) {
    note_progress();
    sum += flips ? kernel.flips(call->mover, call->opponent, call->square)
                 : kernel.moves(call->mover, call->opponent);
  }
  asm volatile("" : : "r"(sum));
  return (seconds_on(CLOCK_MONOTONIC) - start) * 1e9 / static_cast<double>(count);
}

void serve() {
  if (flipcheck_init != nullptr) flipcheck_init();
  const FlipKernel ours = impl::flip_kernel(impl::default_kernel());
  const FlipKernel theirs{flipcheck_moves != nullptr ? flipcheck_moves : ours.moves,
                          flipcheck_flips != nullptr ? flipcheck_flips : ours.flips};

  const std::uint64_t count = exchange->calls;
  auto* const calls = reinterpret_cast<Call*>(exchange + 1);
  auto* const answers = reinterpret_cast<std::uint64_t*>(calls + count);
  for (std::uint64_t index = 0; index < count; ++index) {
    answers[index] = answer_to(theirs, calls[index]);
    exchange->answered = index + 1;
  }

  exchange->theirs = exchange->ours = 1e18;
  for (int round = 0; exchange->timed && round < 7; ++round) {
    exchange->theirs = std::min(exchange->theirs, nanoseconds(theirs, calls, count));
    exchange->ours = std::min(exchange->ours, nanoseconds(ours, calls, count));
  }
  exchange->finished = true;
}

}  // namespace
}  // namespace flipcheck::kernel

// The linker's --wrap puts this in the place of main, so an engine may keep its own.
extern "C" int
__wrap_main() {  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
  flipcheck::kernel::serve();
  _exit(0);  // An engine's destructors and threads are not under test.
}
