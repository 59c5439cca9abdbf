// Linked with a user's flip kernel by `flipcheck kernel`, so that a crash or a hang stays here.
//   driver moves     reads (mover, opponent, square) and writes each answer, as 64-bit words
//   driver flips     the same for flips; after either, `unbuffered` writes each answer at once
//   driver list      prints which of the two functions the kernel defines
//   driver perft N   reads one board and counts from it, with our function for one that is missing
//   driver time      reads queries, and prints nanoseconds a call: moves, ours, flips, ours
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <string>
#include <vector>

#include "impl/flips.hpp"

extern "C" {
__attribute__((weak)) std::uint64_t flipcheck_moves(std::uint64_t mover, std::uint64_t opponent);
__attribute__((weak)) std::uint64_t flipcheck_flips(std::uint64_t mover, std::uint64_t opponent,
                                                    int square);
}

namespace {

namespace impl = flipcheck::impl;
using impl::Bitboard;
using impl::FlipKernel;

struct Query {
  Bitboard mover;
  Bitboard opponent;
  Bitboard square;
};

std::vector<Query> read_queries() {
  std::vector<Query> queries;
  for (Query query{}; std::fread(&query, sizeof query, 1, stdin) == 1;) queries.push_back(query);
  return queries;
}

Bitboard ask(const FlipKernel& kernel, bool flips, const Query& query) {
  return flips ? kernel.flips(query.mover, query.opponent, static_cast<int>(query.square))
               : kernel.moves(query.mover, query.opponent);
}

std::uint64_t perft(const FlipKernel& kernel, Bitboard mover, Bitboard opponent, int depth) {
  if (depth == 0) return 1;
  Bitboard moves = kernel.moves(mover, opponent) & ~(mover | opponent);
  if (moves == 0) return perft(kernel, opponent, mover, depth - 1);
  std::uint64_t lines = 0;
  for (; moves != 0; moves = impl::without_lowest(moves)) {
    const int square = impl::lowest(moves);
    const Bitboard flipped = kernel.flips(mover, opponent, square);
    lines += perft(kernel, opponent ^ flipped, mover | flipped | impl::bit(square), depth - 1);
  }
  return lines;
}

/// Both kernels are called through pointers, so neither is inlined.
__attribute__((noinline)) double nanoseconds(const FlipKernel& kernel, bool flips,
                                             const std::vector<Query>& queries) {
  const auto start = std::chrono::steady_clock::now();
  Bitboard sum = 0;
  for (const Query& query : queries) {
    sum += ask(kernel, flips, query);
  }
  asm volatile("" : : "r"(sum));
  const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
  return taken.count() / static_cast<double>(queries.size());
}

void print_times(std::FILE* out, const FlipKernel& theirs, const FlipKernel& ours) {
  const std::vector<Query> queries = read_queries();
  for (const bool flips : {false, true}) {
    double their_best = 1e18;
    double our_best = 1e18;
    for (int round = 0; round < 7; ++round) {
      their_best = std::min(their_best, nanoseconds(theirs, flips, queries));
      our_best = std::min(our_best, nanoseconds(ours, flips, queries));
    }
    std::fprintf(out, "%f %f\n", their_best, our_best);
  }
}

}  // namespace

int main(int argc, char** argv) {
  // Whatever the kernel prints goes to standard error.
  std::FILE* const out = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);

  const FlipKernel ours = impl::flip_kernel(impl::default_kernel());
  FlipKernel theirs = ours;
  if (flipcheck_moves != nullptr) theirs.moves = flipcheck_moves;
  if (flipcheck_flips != nullptr) theirs.flips = flipcheck_flips;

  const std::string task = argc > 1 ? argv[1] : "";
  if (task == "list") {
    std::fprintf(out, "%s %s\n", theirs.moves != ours.moves ? "moves" : "",
                 theirs.flips != ours.flips ? "flips" : "");
  } else if (task == "perft") {
    const Query start = read_queries().at(0);
    std::fprintf(out, "%" PRIu64 "\n",
                 perft(theirs, start.mover, start.opponent, std::stoi(argv[2])));
  } else if (task == "time") {
    print_times(out, theirs, ours);
  } else {
    if (argc > 2) std::setvbuf(out, nullptr, _IONBF, 0);
    for (const Query& query : read_queries()) {
      const Bitboard answer = ask(theirs, task == "flips", query);
      std::fwrite(&answer, sizeof answer, 1, out);
    }
  }
  return std::fclose(out) == 0 ? 0 : 1;
}
