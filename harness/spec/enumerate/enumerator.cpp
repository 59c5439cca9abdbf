#include "harness/spec/enumerate/enumerator.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "harness/spec/enumerate/walk.hpp"

namespace flipcheck::spec {
namespace {

constexpr std::size_t kRecentInputs = 2048;
constexpr int kWidestPalette = 1'000'000;
/// The enumeration ends if it meets this many leaves in a row that give no input.
constexpr std::uint64_t kMostBarrenLeaves = 100'000;
/// A brute force may be unable to answer a number at its bound, and no claim can grow past a case
/// that had no answer. So the bounds wait until the palette of three has visited this many leaves.
constexpr std::uint64_t kLeavesBeforeBounds = 2000;

}  // namespace

/// The walks of one palette, for ever larger totals.
struct Track {
  Palette palette;
  /// What a leaf costs it. The track that has spent the least goes next.
  std::uint64_t price;
  /// It gives the inputs that this one leaves out, and so must stay ahead.
  const Track* narrower;
  std::uint64_t spent = 0;
  std::optional<Walk> walk{};
  std::uint64_t leaves = 0;
  bool gave_input = false;
  /// All inputs up to this total have been given. It is infinite once there are no larger ones.
  Int covered = -1;

  /// Steps of one would walk the same inputs too often where they grow slowly, as in n=1..999
  /// k=1..n.
  [[nodiscard]] Int next_total() const { return covered + 1 + covered / 16; }

  [[nodiscard]] bool is_ready() const {
    if (walk) return walk->state() == Walk::State::walking;
    return covered < kInfinity && (narrower == nullptr || narrower->covered >= next_total());
  }
};

/// Long lists of few values and short lists of many find different bugs, so tracks with 2, 3, 5,
/// 10, 20 and more values take turns. For `n=1..2e5; a[n]=-1e9..1e9`, the first few thousand inputs
/// reach n = 9 with 0..1, n = 6 with -1..1, and n = 4 with -2..2.
class Enumerator::Schedule {
 public:
  explicit Schedule(const Spec& spec) : spec_(spec), lookahead_(spec) {
    // Three values are the fewest that have both signs, or an order with a middle, so that track
    // gets the most turns.
    constexpr std::uint64_t kPriceOfTwo = 16;
    constexpr std::uint64_t kPriceOfBounds = 100;
    tracks_.push_back({Palette(spec, 2), kPriceOfTwo, nullptr});
    for (int values = 3; tracks_.back().palette.is_partial && values <= kWidestPalette;
         values = values == 3 ? 5 : 2 * values) {
      const std::uint64_t price = std::min(values, 100) * std::uint64_t{1} * values;
      tracks_.push_back({Palette(spec, values), price, &tracks_.back(), price});
    }
    // The last track gets to the bounds of a narrow range anyway.
    if (!Palette(spec, kLeavesBeforeBounds).is_partial) return;
    const Track& three = tracks_[1];
    tracks_.push_back(
        {Palette(spec, 3, 2), kPriceOfBounds, &three, kLeavesBeforeBounds * three.price});
  }

  std::optional<std::string> next() {
    // A walk also passes all the inputs that were given before it.
    for (std::uint64_t barren = 0; !ended_ && barren < kMostBarrenLeaves + 2 * given; ++barren) {
      Track* chosen = nullptr;
      for (Track& track : tracks_) {
        if ((chosen == nullptr || track.spent < chosen->spent) && track.is_ready()) chosen = &track;
      }
      if (chosen == nullptr) break;
      if (std::optional<std::string> input = step(*chosen)) return input;
    }
    ended_ = true;
    return std::nullopt;
  }

  struct Milestone {
    std::uint64_t inputs;
    Exhaustive covered;
  };

  std::uint64_t given = 0;
  /// Each claim is of more inputs than the one before it.
  std::vector<Milestone> milestones;

 private:
  std::optional<std::string> step(Track& track) {
    if (!track.walk) {
      track.walk.emplace(spec_, lookahead_, track.palette,
                         track.narrower == nullptr ? nullptr : &track.narrower->palette,
                         Range{track.covered + 1, track.next_total()});
      track.leaves = 0;
      track.gave_input = false;
    }
    std::optional<std::string> input = track.walk->step();
    track.spent += track.price;
    ++track.leaves;
    given += input ? 1 : 0;
    track.gave_input = track.gave_input || input;
    if (track.walk->state() == Walk::State::finished) finish_walk(track);
    return input;
  }

  void finish_walk(Track& track) {
    const Cutoffs cutoffs = track.walk->cutoffs();
    const Int total = track.walk->most_total();
    track.walk.reset();
    track.covered = cutoffs.total ? total : kInfinity;
    ended_ = !cutoffs.total && cutoffs.values.none();
    if (!ended_ && (!track.gave_input || track.leaves <= most_leaves_)) return;
    most_leaves_ = track.leaves;
    milestones.push_back({given, {claim_of(spec_, track.palette, total, cutoffs), ended_}});
  }

  const Spec& spec_;
  Lookahead lookahead_;
  /// A deque, because tracks point at each other.
  std::deque<Track> tracks_;
  /// The size of the walk that the last claim was of.
  std::uint64_t most_leaves_ = 0;
  bool ended_ = false;
};

Enumerator::Enumerator(std::shared_ptr<const Spec> spec)
    : spec_(std::move(spec)), schedule_(std::make_unique<Schedule>(*spec_)) {}

Enumerator::~Enumerator() = default;

void Enumerator::advance_past(std::uint64_t index) {
  while (schedule_->given <= index) {
    std::optional<std::string> input = schedule_->next();
    if (!input) return;
    if (recent_.size() == kRecentInputs) recent_.pop_front();
    recent_.push_back(std::move(*input));
  }
}

std::optional<std::string> Enumerator::at(std::uint64_t index) {
  const std::lock_guard lock(mutex_);
  if (index < schedule_->given - recent_.size()) {
    schedule_ = std::make_unique<Schedule>(*spec_);
    recent_.clear();
  }
  advance_past(index);
  if (index >= schedule_->given) return std::nullopt;
  return recent_[recent_.size() - (schedule_->given - index)];
}

Exhaustive Enumerator::covered_by(std::uint64_t count) {
  const std::lock_guard lock(mutex_);
  // Only the search for one more input shows that a walk has given its last.
  advance_past(count);
  Exhaustive covered;
  for (const Schedule::Milestone& milestone : schedule_->milestones) {
    if (milestone.inputs <= count) covered = milestone.covered;
  }
  return covered;
}

}  // namespace flipcheck::spec
