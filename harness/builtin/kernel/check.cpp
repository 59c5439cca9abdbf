#include "harness/builtin/kernel/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/kernel/conventions.hpp"
#include "harness/builtin/kernel/prover.hpp"
#include "harness/builtin/kernel/shrinking.hpp"
#include "harness/engine/search.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck::kernel {
namespace {

constexpr Call kPerft{kOpening.mover, kOpening.opponent, 8, Function::perft};
constexpr int kTimedBoards = 20'000;

std::string fault_in(const Failure& failure) {
  const Calls calls = calls_in(failure.test.input);
  if (calls.empty()) return "before any call, it " + failure.message;
  if (calls.back().function == Function::perft) {
    if (failure.verdict != Verdict::WA) return "in perft, it " + failure.message;
    return fmt::format("perft {} counts {}, not {}", kPerft.square, failure.run.output,
                       failure.test.answer.value_or(""));
  }
  std::string fault = fmt::format("flipcheck_{} {}", failure.culprit, failure.message);
  if (failure.is_intermittent()) return fault + ", but not on every run";
  if (calls.size() == 1) return fault;
  return fault + ", but only after " + counted(calls.size() - 1, "earlier call");
}

class KernelCheck {
 public:
  explicit KernelCheck(const KernelRequest& request)
      : request_(request), kernel_(request.files, request.timeout) {}

  KernelReport run(const RecordedGames& games, const std::optional<Prover>& prover) {
    const std::optional<Failure> failure = kernel_.start();
    report_.functions = kernel_.functions();
    std::ranges::copy_if(report_.functions, std::back_inserter(move_generators_), returns_squares);
    if (prover && move_generators_.empty()) {
      throw Error("--prove is for flipcheck_moves and flipcheck_flips, and neither is defined");
    }
    if (failure) report(*failure);

    if (!report_.fault) probe_centre();
    std::vector<BoardSet> sets = generated_boards(request_.seed);
    sets.push_back(games.positions);
    if (!report_.fault) {
      report_.left_out = games.left_out(report_.functions, report_.assuming_centre);
    }
    report_.skipped_games = games.skipped;
    for (const BoardSet& set : sets) check(set, report_.functions);
    if (std::ranges::count(report_.functions, Function::solve) != 0) {
      check(games.deep_endgames, {Function::solve});
    }
    find_cause(sets);
    if (!report_.fault && !move_generators_.empty()) {
      report_.checked_on.push_back(fmt::format("perft {}", kPerft.square));
      check(Suite::of({{.input = input_of({kPerft})}}));
    }
    for (const Function function : move_generators_) time(function);
    if (prover && !report_.fault) prove(*prover);
    return report_;
  }

 private:
  [[nodiscard]] bool assumes_centre(Function function) const {
    return std::ranges::count(report_.assuming_centre, function) != 0;
  }

  [[nodiscard]] std::optional<Failure> first_failure(const Suite& suite) const {
    Evidence evidence;
    return search(Cases{.stored = suite}, judge_, {.jobs = request_.jobs}, evidence);
  }

  /// No game has a gap in the centre, so a function need have no code for one. If it fails on a
  /// plain board with a gap, it is given none. If it passes them all, it has that code, and is held
  /// to it.
  void probe_centre() {
    const BoardSet probes = centre_probes();
    for (const Function function : report_.functions) {
      const std::optional<Failure> failure = first_failure(batches_of(probes, {function}, {}));
      if (!failure) continue;
      // The centre explains only what the board alone causes, every time.
      if (failure->test.input.size() > sizeof(Call) || failure->is_intermittent()) {
        return report(shrunk(*failure));
      }
      report_.assuming_centre.push_back(function);
      check(Suite::of({{.input = input_of(fillings_of_centre(calls_in(failure->test.input)[0]))}}));
      if (report_.fault) return;
    }
  }

  static Calls fillings_of_centre(const Call& call) {
    Calls calls;
    const Bitboard gaps = empty_squares(call) & kCentre;
    Bitboard own = 0;
    do {
      const Call filled = with_centre_filled(call, own);
      if (may_be_asked(filled)) calls.push_back(filled);
      own = (own - gaps) & gaps;  // The next subset.
    } while (own != 0);
    return calls;
  }

  void check(const BoardSet& set, const std::vector<Function>& functions) {
    if (report_.fault) return;
    const std::uint64_t boards = boards_asked(set, functions, report_.assuming_centre);
    if (boards == 0) return;
    report_.boards += boards;
    report_.checked_on.push_back(counted(boards, set.noun));
    check(batches_of(set, functions, report_.assuming_centre));
  }

  void check(const Suite& suite) {
    const std::optional<Failure> failure = first_failure(suite);
    if (!failure) return;
    // A right solver may well need longer than the timeout for a deep endgame.
    const Call call = calls_in(failure->test.input).back();
    const int empty = std::popcount(empty_squares(call));
    if (failure->verdict == Verdict::TLE && call.function == Function::solve &&
        empty > kMostEmptySquares) {
      throw Error(fmt::format(
          "{} has {} empty squares, and is not checked as it ran for over {} s. Raise --timeout",
          spelled(call), empty, request_.timeout));
    }
    report(shrunk(*failure));
  }

  /// A convention can explain only a failure that one call causes, every time.
  void find_cause(const std::vector<BoardSet>& sets) {
    if (!report_.failure || report_.failure->is_intermittent()) return;
    const Calls calls = calls_in(report_.failure->test.input);
    if (calls.size() == 1) {
      report_.cause = convention_behind(calls[0], kernel_, sets, request_.jobs);
    }
  }

  [[nodiscard]] Failure shrunk(const Failure& failure) const {
    Shrinking shrinking = shrinking_of_calls();
    // Emptying a centre square could swap the fault for the function's known need of a full centre.
    // So such a board counts only if it also fails with the centre filled.
    shrinking.is_valid = [&](const std::string& input) {
      Calls calls = calls_in(input);
      const Call last = calls.back();
      if (!assumes_centre(last.function) || (empty_squares(last) & kCentre) == 0) return true;
      calls.back() = with_centre_filled(last, 0);
      if (!may_be_asked(calls.back())) return false;
      const Trial filled = judge_({.input = input_of(calls)}, {Purpose::shrink});
      return filled.failure && filled.failure->same_way_as(failure);
    };
    return shrink(shrinking, judge_, failure).failure;
  }

  void report(const Failure& failure) {
    report_.fault = fault_in(failure);
    report_.errors = failure.run.errors;
    if (!failure.culprit.empty() && failure.culprit != name_of(Function::perft)) {
      report_.failure = failure;
    }
  }

  void time(Function function) {
    if (report_.fault) return;
    Choices choices(request_.seed);
    const BoardSet set = random_boards(kTimedBoards, choices);
    const auto result = kernel_.time(set.calls_on(set.boards, function, assumes_centre(function)));
    if (const auto* const timing = std::get_if<Timing>(&result)) {
      report_.timings.push_back(*timing);
    } else {
      report_.fault = "while being timed, it " + std::get<std::string>(result);
    }
  }

  /// A proof counts once this build has passed on the prover's witnesses. A board from the prover
  /// is evidence only once it fails when run.
  void prove(const Prover& prover) {
    report_.proof_assumes_centre = std::ranges::any_of(
        move_generators_, [&](Function function) { return assumes_centre(function); });
    std::string undecided;
    for (const Finding& finding :
         prover.findings(move_generators_, report_.proof_assumes_centre, request_.jobs)) {
      Choices choices(request_.seed);
      check(boards_around(finding.witnesses, choices), {finding.function});
      if (report_.fault) return;
      if (finding.proved) {
        report_.proved.push_back(finding.function);
        continue;
      }
      if (finding.board) {
        check(Suite::of({{.input = input_of({*finding.board})}}));
        report_.checked_on.emplace_back("a board from the prover");
        if (report_.fault) return;
      }
      undecided += "\n  " + finding.why_unproved;
    }
    if (!undecided.empty()) {
      throw Error("the kernel passes its checks, but is not proved:" + undecided);
    }
  }

  const KernelRequest& request_;
  UserKernel kernel_;
  Judge judge_ = [this](const Case& test, const Request& request) {
    return kernel_.judge(test, request);
  };
  std::vector<Function> move_generators_;
  KernelReport report_;
};

}  // namespace

KernelReport check_kernel(const KernelRequest& request) {
  // A missing prover or a bad record is refused before the kernel is built.
  const auto prover = request.prove ? std::optional(Prover(request.files)) : std::nullopt;
  const RecordedGames games = recorded_games(request.games);
  return KernelCheck(request).run(games, prover);
}

}  // namespace flipcheck::kernel
