#include "harness/spec/generate/distribution.hpp"

#include <bit>

#include "harness/spec/generate/collisions.hpp"

namespace flipcheck::spec {
namespace {

__extension__ using Unsigned = unsigned __int128;

/// `fraction` is in units of 2^-64.
Int at_fraction(const Range& range, std::uint64_t fraction) {
  const auto size = static_cast<Unsigned>(range.size());
  const Unsigned low = Unsigned{static_cast<std::uint64_t>(size)} * fraction >> 64;
  return range.least + static_cast<Int>((size >> 64) * fraction + low);
}

Int near_an_edge(Choices& choices, const Range& range) {
  const Int edge = choices.pick(std::array<Int, 3>{range.least, range.most, 0});
  return range.nearest(edge + choices.pick(std::array{0, 0, -1, 1}));
}

Int of_any_scale(Choices& choices, const Range& range) {
  const Int origin = range.nearest(0);
  const bool down = origin == range.most || (origin != range.least && choices.one_in(2));
  const Int span = down ? origin - range.least : range.most - origin;
  const int bits =
      static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::min<Int>(span, UINT64_MAX))));
  const Int power = Int{1} << choices.below(bits + 1);
  if (choices.one_in(2)) return range.nearest((down ? -1 : 1) * (power + choices.between(-1, 1)));
  return range.nearest(origin + (down ? -1 : 1) * uniform(choices, {power / 2, power}));
}

/// Draws from slice `index` of `count` equal ones.
Int in_slice(Choices& choices, const Range& range, std::int64_t index, std::int64_t count) {
  return range.least + (range.size() * index + uniform(choices, {0, range.size() - 1})) / count;
}

/// Run k takes k parts of the list, so each run can undo all that the one before it did.
Int in_growing_run(const Range& range, std::int64_t index, std::int64_t count) {
  const Int runs = 2 * range.size();
  Int part = index * (runs * (runs + 1) / 2) / count;
  Int run = 0;
  while (part > run) part -= ++run;
  return range.least + run % range.size();
}

}  // namespace

Int uniform(Choices& choices, const Range& range) { return at_fraction(range, choices.bits()); }

Range Window::within(const Range& range) const {
  const Int centre = anchor == Anchor::least  ? range.least
                     : anchor == Anchor::most ? range.most
                                              : range.nearest(0);
  return {std::max(range.least, centre - reach), std::min(range.most, centre + reach)};
}

Pattern any_pattern(Choices& choices) {
  using enum Pattern;
  if (choices.one_in(2)) return uniform;
  return choices.pick(std::array{lowest, highest, edges, edges, equal, few, few, skewed, skewed,
                                 periodic, rising, falling, scales});
}

Window any_window(Choices& choices, Int size) {
  using enum Window::Anchor;
  if (choices.below(5) < 2) return {};
  const Window::Anchor anchor = choices.pick(std::array{zero, zero, zero, zero, least, most});
  return {anchor, choices.pick(std::array<Int, 8>{1, 2, 3, 5, 9, size, 2 * size, 100})};
}

Distribution::Distribution(Choices& choices, Pattern pattern, Window window)
    : pattern(pattern), window(window) {
  if (pattern == Pattern::phases) {
    for (std::uint64_t& pick : picks_) pick = choices.bits();
    period_ = choices.between(2, 4);
    noise_ = choices.pick(std::array{3, 8, 1 << 30, 1 << 30});
  }
  if (pattern < Pattern::equal || pattern > Pattern::periodic) return;
  for (std::uint64_t& pick : picks_) pick = choices.bits();
  // The first two are half the range apart, so that they differ even if it has only two values.
  picks_[1] = picks_[0] + (std::uint64_t{1} << 63);
  period_ = choices.between(2, pattern == Pattern::few ? 3 : static_cast<int>(picks_.size()));
}

Int Distribution::in_phase(Choices& choices, const Range& range, std::int64_t index,
                           std::int64_t count) const {
  if (choices.one_in(noise_)) return uniform(choices, range);
  Int value = at_fraction(range, picks_[0]) - range.least;
  const Int step = picks_[0] % 4 == 0 ? range.size() - 1 : 1;
  for (int change = 1; change < period_; ++change) {
    if (index > at_fraction({0, count - 1}, picks_[change])) value += step;
  }
  return range.least + value % range.size();
}

Int Distribution::draw(Choices& choices, const Range& range, std::int64_t index,
                       std::int64_t count) const {
  switch (pattern) {
    case Pattern::lowest: return range.least;
    case Pattern::highest: return range.most;
    case Pattern::edges: return near_an_edge(choices, range);
    case Pattern::equal: return at_fraction(range, picks_[0]);
    case Pattern::few: return at_fraction(range, picks_[choices.below(period_)]);
    case Pattern::skewed: return at_fraction(range, picks_[choices.one_in(period_ + 2) ? 1 : 0]);
    case Pattern::periodic: return at_fraction(range, picks_[index % period_]);
    case Pattern::rising: return in_slice(choices, range, index, count);
    case Pattern::falling: return in_slice(choices, range, count - 1 - index, count);
    case Pattern::scales: return of_any_scale(choices, range);
    case Pattern::phases: return in_phase(choices, range, index, count);
    case Pattern::growing_runs: return in_growing_run(range, index, count);
    case Pattern::libstdcxx_collisions:
      return libstdcxx_collision(range, index, count).value_or(uniform(choices, range));
    case Pattern::cpython_collisions:
      return cpython_collision(range, index, count).value_or(uniform(choices, range));
    default: return uniform(choices, range);
  }
}

void make_distinct(std::vector<Int>& items, const Range& range) {
  std::vector<std::pair<Int, std::size_t>> order;
  order.reserve(items.size());
  for (const Int item : items) order.emplace_back(item, order.size());
  std::sort(order.begin(), order.end());
  // Each leaves just enough room above it for those that follow.
  Range free{range.least, range.most - std::ssize(items) + 1};
  for (const auto& [item, index] : order) {
    items[index] = free.nearest(item);
    free = {items[index] + 1, free.most + 1};
  }
}

}  // namespace flipcheck::spec
