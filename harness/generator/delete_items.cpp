// The steps that make a generator print fewer things.
#include <algorithm>
#include <map>

#include "harness/engine/chunks.hpp"
#include "harness/generator/loops.hpp"
#include "harness/generator/reduce.hpp"

namespace flipcheck::generator {
namespace {

/// A draw that sets how many turns some loops take.
struct Count {
  std::size_t at;
  /// The value that gives one turn fewer, and what each further turn takes off it.
  std::uint64_t one_fewer;
  std::uint64_t step;
  Loops loops;
};

bool draws_less(const Rerun& rerun, std::size_t than) {
  return rerun.made && rerun.made->draws.size() < than;
}

/// For `int(random() * n)`, where one less changes nothing: the highest value that draws less.
std::optional<Count> scaled_count_at(Replay& replay, std::size_t at) {
  const std::size_t length = replay.draws().size();
  std::uint64_t low = 0;
  std::uint64_t high = replay.draws()[at].value;
  Rerun lower = replay.offer_with(at, low);
  if (lower.kept() || !draws_less(lower, length)) return std::nullopt;
  for (int halving = 0; halving < 8; ++halving) {
    const std::uint64_t middle = low + (high - low) / 2;
    const Rerun rerun = replay.offer_with(at, middle);
    if (rerun.outcome == Rerun::Outcome::accepted) return std::nullopt;
    (draws_less(rerun, length) ? low : high) = middle;
    if (low == middle) lower = rerun;
  }
  Loops loops(replay.draws(), at, lower.made->draws);
  return Count{at, low, high / std::max<std::size_t>(loops.items(), 1), std::move(loops)};
}

/// Returns nothing if the draw is no count, or is as low as it goes. Asking may itself shrink the
/// case.
std::optional<Count> count_at(Replay& replay, std::size_t at) {
  while (at < replay.draws().size() && replay.draws()[at].value > 0) {
    const Draw draw = replay.draws()[at];
    const std::size_t length = replay.draws().size();
    // Under `% n` too, one less is one fewer.
    const Rerun rerun = replay.offer_with(at, draw.value - 1);
    if (!draws_less(rerun, length)) {
      const bool may_be_scaled = rerun.outcome == Rerun::Outcome::same_text && draw.is_raw();
      return may_be_scaled ? scaled_count_at(replay, at) : std::nullopt;
    }
    if (!rerun.kept()) {
      return Count{at, draw.value - 1, 1, Loops(replay.draws(), at, rerun.made->draws)};
    }
    // The tail is not needed. Most of it may not be, so try the shortest first.
    replay.count_sites.insert(draw.site);
    for (std::uint64_t value = 0; value < draw.value - 1; value += value / 2 + 1) {
      const Rerun shorter = replay.offer_with(at, value);
      if (shorter.kept() || (shorter.made && !draws_less(shorter, length))) break;
    }
  }
  return std::nullopt;
}

/// Closes the gap that items `first` up to `last` leave, in each later draw that may be an index:
/// one whose site never gave, or never could give, more than there are `items`.
bool renumber(Draws& draws, const Replay& replay, std::size_t count, std::size_t items,
              std::size_t first, std::size_t last) {
  std::set<std::uint64_t> others = replay.count_sites;
  for (const Draw& draw : draws) {
    if ((draw.is_raw() ? draw.value : draw.most) > items) others.insert(draw.site);
  }
  bool changed = false;
  for (std::size_t at = count + 1; at < draws.size(); ++at) {
    Draw& draw = draws[at];
    if (others.contains(draw.site) || draw.value <= first) continue;
    draw.value -= std::min<std::uint64_t>(draw.value, last) - first;
    changed = true;
  }
  return changed;
}

bool delete_items(Replay& replay, const Count& count, std::size_t first, std::size_t last) {
  const std::uint64_t further = (last - first - 1) * count.step;
  if (further > count.one_fewer) return false;
  for (const Loops::Item item : {Loops::Item::row, Loops::Item::column}) {
    if (item == Loops::Item::column && !count.loops.has_columns()) break;
    Draws rest = count.loops.without(replay.draws(), first, last, item);
    rest[count.at].value = count.one_fewer - further;
    if (replay.offer(rest).kept()) return true;
    if (renumber(rest, replay, count.at, count.loops.items(), first, last) &&
        replay.offer(rest).kept()) {
      return true;
    }
  }
  return false;
}

/// Returns false if the draw is no count.
bool delete_items_counted_at(Replay& replay, std::size_t at) {
  std::optional<Count> count = count_at(replay, at);
  if (!count) return false;
  replay.count_sites.insert(replay.draws()[at].site);
  delete_chunks(
      {.size = [&] { return static_cast<std::int64_t>(count ? count->loops.items() : 0); },
       .try_without =
           [&](std::int64_t first, std::int64_t last) {
             if (!delete_items(replay, *count, first, last)) return false;
             count = count_at(replay, at);
             return true;
           }});
  return true;
}

}  // namespace

void delete_counted_items(Replay& replay) {
  // Most draws are items, and a few from each site are enough to tell.
  std::map<std::uint64_t, int> misses;
  for (std::size_t at = 0; at < replay.draws().size(); ++at) {
    const Draw draw = replay.draws()[at];
    if (draw.value == 0 || (misses[draw.site] >= 2 && !replay.count_sites.contains(draw.site))) {
      continue;
    }
    if (!delete_items_counted_at(replay, at)) ++misses[draw.site];
  }
}

void delete_unused_indices(Replay& replay) {
  for (std::size_t at = 0; at < std::min<std::size_t>(replay.draws().size(), 4); ++at) {
    // The lowest count is seldom above 2.
    const std::uint64_t indices = replay.draws()[at].value + 2;
    for (std::size_t gap = indices <= 100 ? indices : 0; gap-- > 0;) {
      Draws draws = replay.draws();
      if (at >= draws.size() || draws[at].value == 0) break;
      --draws[at].value;
      if (renumber(draws, replay, at, indices, gap, gap + 1)) replay.offer(std::move(draws));
    }
  }
}

void delete_turns(Replay& replay) {
  for (std::size_t at = replay.draws().size(); at-- > 0;) {
    Draws draws = replay.draws();
    if (at >= draws.size()) continue;
    const auto turn = draws.begin() + at;
    const auto next = std::find_if(turn + 1, draws.end(),
                                   [&](const Draw& draw) { return draw.site == turn->site; });
    if (next == draws.end()) continue;
    draws.erase(turn, next);
    replay.offer(std::move(draws));
  }
}

}  // namespace flipcheck::generator
