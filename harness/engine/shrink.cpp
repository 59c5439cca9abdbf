#include "harness/engine/shrink.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_set>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/base/work_clock.hpp"
#include "harness/engine/chunks.hpp"

namespace flipcheck {
namespace {

bool breaks_a_limit(Verdict verdict) {
  return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
}

class Shrinker {
 public:
  Shrinker(const Shrinking& shrinking, const Judge& judge, double seconds)
      : shrinking_(shrinking), judge_(judge), seconds_(seconds) {}

  /// With the passes that guess, or with the others. Nothing if they find nothing smaller.
  std::optional<Failure> reduce(const Failure& start, bool guessing, double share_of_time) {
    until_ = share_of_time * seconds_;
    if (end_ == Shrunk::End::out_of_time) end_ = Shrunk::End::finished;
    best_ = start;
    candidate_.reset();
    try {
      // A pass whose slice runs out gets a longer one, once the others have had their turns.
      for (double stretch = 1; end_ == Shrunk::End::finished; stretch *= improved_ ? 1 : 2) {
        improved_ = cut_short_ = false;
        for (const ShrinkPass& pass : shrinking_.passes) {
          if (pass.guesses == guessing) run_pass(pass, stretch * pass.share * seconds_);
        }
        if (!improved_ && !cut_short_) break;
        if (clock_.seconds() > until_) end_ = Shrunk::End::out_of_time;
      }
    } catch (const Interrupted&) {
      postpone_interrupt();
      end_ = Shrunk::End::interrupted;
    }
    if (!candidate_) return std::nullopt;
    std::optional<Failure> failure = confirmed(*candidate_);
    if (!failure && end_ != Shrunk::End::interrupted) end_ = Shrunk::End::unconfirmed;
    return failure;
  }

  [[nodiscard]] Shrunk::End end() const { return end_; }

 private:
  struct SliceEnded {};

  void run_pass(const ShrinkPass& pass, double slice) {
    const double deadline = std::min(until_, clock_.seconds() + slice);
    const auto check_deadline = [&] {
      check_interrupt();
      if (clock_.seconds() > deadline) throw SliceEnded();
    };
    const auto offer = [&](Case candidate) {
      check_deadline();
      progress_.update(clock_.seconds() / seconds_, counted(best_.test.input.size(), "byte"));
      return accepts(std::move(candidate));
    };
    const Attempt attempt{offer, [&]() -> const Case& { return best_.test; }, check_deadline};
    try {
      pass.run(Case(best_.test), attempt);
    } catch (const SliceEnded&) {
      cut_short_ = true;
    } catch (const Error&) {
      return;  // The failure stands, whatever goes wrong in making it smaller.
    }
  }

  /// The questions come cheapest first.
  bool accepts(Case candidate) try {
    if (!is_smaller(shrinking_, candidate.input, best_.test.input)) return false;
    if (!tried_.insert(hash_of(candidate.input)).second) return false;
    if (shrinking_.is_valid && !shrinking_.is_valid(candidate.input)) return false;
    candidate.name = best_.test.name;
    candidate.origin = best_.test.origin;
    candidate.origin.shrunk = true;
    std::optional<Failure> failure = judge_(candidate, {Purpose::shrink, 0, &best_}).failure;
    if (!failure || !failure->same_way_as(best_)) return false;
    best_ = *std::move(failure);
    candidate_ = std::move(candidate);
    return improved_ = true;
  } catch (const Error&) {
    return false;
  }

  /// Attempts may cut corners, so only this makes the smallest one evidence.
  std::optional<Failure> confirmed(const Case& smallest) try {
    std::optional<Failure> failure = judge_(smallest, {Purpose::confirm, 0, &best_}).failure;
    return failure && failure->same_way_as(best_) ? failure : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }

  const Shrinking& shrinking_;
  const Judge& judge_;
  double seconds_;
  double until_ = 0;
  WorkClock clock_;
  Progress progress_{"shrinking"};
  std::unordered_set<std::uint64_t> tried_;
  Failure best_;
  std::optional<Case> candidate_;  // That gave `best_`, before the judge added an answer to it.
  bool improved_ = false;
  bool cut_short_ = false;
  Shrunk::End end_ = Shrunk::End::finished;
};

}  // namespace

bool is_smaller(const Shrinking& shrinking, const std::string& input, const std::string& than) {
  if (input.size() != than.size()) return input.size() < than.size();
  const int heavier_by = shrinking.weight ? shrinking.weight(input) - shrinking.weight(than) : 0;
  return heavier_by != 0 ? heavier_by < 0 : input < than;
}

Shrunk shrink(const Shrinking& shrinking, const Judge& judge, Failure failure) {
  const double share = breaks_a_limit(failure.verdict) ? shrinking.share_for_limits : 1;
  Shrinker shrinker(shrinking, judge, share * shrinking.seconds);
  Shrunk shrunk{std::move(failure)};
  const bool guesses = std::any_of(shrinking.passes.begin(), shrinking.passes.end(),
                                   [](const ShrinkPass& pass) { return pass.guesses; });
  if (auto smaller = shrinker.reduce(shrunk.failure, /*guessing=*/false,
                                     guesses ? shrinking.share_before_guesses : 1)) {
    shrunk.failure = *std::move(smaller);
  }
  if (guesses) shrunk.guessed = shrinker.reduce(shrunk.failure, /*guessing=*/true, 1);
  // To drop a generator's trailing spaces is no guess.
  if (shrunk.guessed &&
      words_of(shrunk.guessed->test.input) == words_of(shrunk.failure.test.input)) {
    shrunk.failure = *std::exchange(shrunk.guessed, std::nullopt);
  }
  shrunk.end = shrinker.end();
  return shrunk;
}

ShrinkPass dropping_bytes() {
  return {"drop lines, then bytes",
          [](const Case& start, const Attempt& attempt) {
            const auto text_of = [](const auto& lines) {
              return fmt::to_string(fmt::join(lines, ""));
            };
            std::vector<std::string_view> lines = lines_of(start.input);
            delete_chunks(lines, [&](const auto& rest) { return attempt(text_of(rest)); });
            std::string bytes = text_of(lines);
            delete_chunks(bytes, attempt);
          },
          /*share=*/1};
}

}  // namespace flipcheck
