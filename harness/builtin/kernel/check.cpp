#include "harness/builtin/kernel/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/base/threads.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck {
namespace {

using Queries = std::vector<Query>;

constexpr int kRandomBoards = 200'000;
constexpr int kComparedPlies = 7;
constexpr int kPerftDepth = 8;
constexpr double kShrinkSeconds = 2.5;

/// Every move of every line of play of `plies` plies.
void add_lines_of_play(Bitboard mover, Bitboard opponent, int plies, Queries& queries) {
  const Bitboard moves = plies == 0 ? 0 : reference_implementation().moves(mover, opponent);
  for (int square = 0; square < 64; ++square) {
    if ((moves >> square & 1) == 0) continue;
    queries.push_back({mover, opponent, square});
    const Bitboard flipped = reference_implementation().flips(mover, opponent, square);
    add_lines_of_play(opponent ^ flipped, mover | flipped | Bitboard{1} << square, plies - 1,
                      queries);
  }
}

std::string how_it_ended(const Run& run) {
  if (run.end == Run::End::exited && run.code == 0) return "ends the program";
  if (run.crashed()) return describe_ending(run);
  return run.end == Run::End::memory_limit ? "runs out of memory" : "hangs";
}

class KernelCheck {
 public:
  KernelCheck(const UserKernel& kernel, int jobs) : kernel_(kernel), jobs_(jobs) {}

  KernelReport run(std::uint64_t seed) {
    if (!find_functions()) return report_;
    Choices choices(seed);
    Queries fillings;
    for (int square = 0; square < 64; ++square) {
      const Queries more = line_fillings(square, choices);
      fillings.insert(fillings.end(), more.begin(), more.end());
    }
    Queries random(kRandomBoards);
    for (Query& query : random) query = any_query(choices);
    Queries played;
    add_lines_of_play(kOpening.mover, kOpening.opponent, kComparedPlies, played);

    if (passes(fillings, "line filling") && passes(random, "random board") &&
        passes(played, "opening move") && passes_perft()) {
      time_it(random);
    }
    return report_;
  }

 private:
  bool find_functions() {
    const Stopwatch clock;
    const Run listing = kernel_.perform({"list"}, {}, 3);
    // An engine may fill large tables as it starts, which is no hang.
    start_seconds_ = 2 * clock.seconds();
    if (!listing.succeeded()) report_.fault = "before any call, it " + how_it_ended(listing);
    for (const std::string_view name : words_of(listing.output)) {
      report_.functions.emplace_back(name);
    }
    if (!report_.fault && report_.functions.empty()) {
      throw Error(
          "expected flipcheck_moves or flipcheck_flips, and found neither. They need C linkage "
          "(extern \"C\" in C++), and must not be static or inline");
    }
    return !report_.fault;
  }

  bool passes(const Queries& queries, const std::string& noun) {
    report_.boards += queries.size();
    report_.stages.push_back(counted(queries.size(), noun));
    for (const std::string& function : report_.functions) {
      const std::optional<KernelFailure> failure = first_failure(queries, function == "flips");
      if (!failure) continue;
      report_.failure = shrunk(*failure);
      report_.fault = fmt::format("flipcheck_{} {}", function, failure->how);
      return false;
    }
    return true;
  }

  [[nodiscard]] std::vector<Bitboard> right_answers(std::span<const Query> queries,
                                                    bool flips) const {
    constexpr std::size_t kAtOnce = 1000;
    std::vector<Bitboard> answers(queries.size());
    in_parallel((queries.size() + kAtOnce - 1) / kAtOnce, jobs_, [&](std::size_t stretch) {
      for (std::size_t n = stretch * kAtOnce; n < std::min(queries.size(), (stretch + 1) * kAtOnce);
           ++n) {
        const auto [mover, opponent, square] = queries[n];
        answers[n] = flips ? reference_implementation().flips(mover, opponent, square)
                           : reference_implementation().moves(mover, opponent);
      }
    });
    return answers;
  }

  /// If the kernel dies, the first query without an answer is the one that it died on.
  [[nodiscard]] Run answers_to(std::span<const Query> queries, bool flips) const {
    const auto ask = [&](std::span<const Query> some, std::vector<std::string> task) {
      task.insert(task.begin(), flips ? "flips" : "moves");
      return kernel_.perform(task, some,
                             start_seconds_ + 0.1 + 2e-5 * static_cast<double>(some.size()));
    };
    Run run = ask(queries, {});
    const std::size_t answered = run.output.size() / sizeof(Bitboard);
    if (answered >= queries.size() || queries.size() == 1) return run;
    // Some answers died with it, in its buffer.
    constexpr std::size_t kMostBuffered = 10'000;
    Run slowly = ask(queries.subspan(answered, std::min(kMostBuffered, queries.size() - answered)),
                     {"unbuffered"});
    if (slowly.succeeded() && slowly.output.size() >= kMostBuffered * sizeof(Bitboard)) return run;
    slowly.output.insert(0, run.output, 0, answered * sizeof(Bitboard));
    return slowly;
  }

  [[nodiscard]] std::optional<KernelFailure> first_failure(std::span<const Query> queries,
                                                           bool flips) const {
    constexpr std::size_t kBatch = 100'000;
    for (std::size_t first = 0; first < queries.size(); first += kBatch) {
      const auto batch = queries.subspan(first, std::min(kBatch, queries.size() - first));
      const Run run = answers_to(batch, flips);
      std::vector<Bitboard> got(std::min(batch.size(), run.output.size() / sizeof(Bitboard)));
      std::copy_n(run.output.data(), got.size() * sizeof(Bitboard),
                  reinterpret_cast<char*>(got.data()));

      const std::vector<Bitboard> expected = right_answers(batch, flips);

      const std::size_t at =
          std::mismatch(got.begin(), got.end(), expected.begin()).first - got.begin();
      if (at < got.size()) {
        return KernelFailure{batch[at], flips, expected[at], got[at], "gives a wrong answer"};
      }
      if (at < batch.size()) {
        return KernelFailure{batch[at], flips, expected[at], {}, how_it_ended(run), run.errors};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] KernelFailure shrunk(KernelFailure failure) const {
    const Stopwatch clock;
    const auto still_fails = [&](const Query& query) {
      if (clock.seconds() > kShrinkSeconds) return false;
      const auto found = first_failure({&query, 1}, failure.flips);
      if (!found || found->how != failure.how) return false;
      failure = *found;
      return true;
    };
    for (int before = 65, now = 0;
         (now = std::popcount(failure.query.mover | failure.query.opponent)) < before;) {
      before = now;
      const Query start = failure.query;
      std::vector<Bitboard> discs;
      for (Bitboard rest = start.mover | start.opponent; rest != 0; rest &= rest - 1) {
        discs.push_back(rest & -rest);
      }
      drop_stretches(discs, [&](const std::vector<Bitboard>& rest) {
        Bitboard kept = 0;
        for (const Bitboard disc : rest) kept |= disc;
        return still_fails({start.mover & kept, start.opponent & kept, start.square});
      });
      // Pulls in the end of a run: one of the mover's discs takes the place of an opposing one.
      for (const Bitboard own : discs) {
        for (const Bitboard other : discs) {
          const Query& query = failure.query;
          if ((query.mover & own) == 0 || (query.opponent & other) == 0) continue;
          still_fails({query.mover ^ own ^ other, query.opponent ^ other, query.square});
        }
      }
    }
    return failure;
  }

  bool passes_perft() {
    report_.stages.push_back(fmt::format("perft {}", kPerftDepth));
    const Run run =
        kernel_.perform({"perft", std::to_string(kPerftDepth)}, {&kOpening, 1}, start_seconds_ + 8);
    const std::string published = std::to_string(published_perft()[kPerftDepth]);
    if (trimmed(run.output) == published) return true;
    report_.fault = run.succeeded() ? fmt::format("perft {} counts {}, not {}", kPerftDepth,
                                                  trimmed(run.output), published)
                                    : "in perft, it " + how_it_ended(run);
    return false;
  }

  void time_it(std::span<const Query> queries) {
    const Run run = kernel_.perform({"time"}, queries.first(20'000), start_seconds_ + 8);
    if (!run.succeeded()) report_.fault = "while being timed, it " + how_it_ended(run);
    std::istringstream figures(run.output);
    for (const char* const function : {"moves", "flips"}) {
      Timing timing{function, 0, 0};
      const bool defined =
          std::count(report_.functions.begin(), report_.functions.end(), function) != 0;
      if (figures >> timing.theirs >> timing.ours && defined) report_.timings.push_back(timing);
    }
  }

  const UserKernel& kernel_;
  int jobs_;
  double start_seconds_ = 0;
  KernelReport report_;
};

}  // namespace

KernelReport check_kernel(const UserKernel& kernel, std::uint64_t seed, int jobs) {
  return KernelCheck(kernel, jobs).run(seed);
}

}  // namespace flipcheck
