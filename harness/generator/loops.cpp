#include "harness/generator/loops.hpp"

#include <algorithm>

namespace flipcheck::generator {

Loops::Loops(const Draws& draws, std::size_t count, const Draws& lowered) {
  std::size_t previous_end = count + 1;
  const auto add_loop = [&](std::size_t skipped, std::size_t end) {
    Loop loop;
    for (std::size_t at = previous_end; at < end; ++at) {
      if (draws[at].site != draws[skipped].site) continue;
      loop.bounds.push_back(at);
      loop.turns_per_item += at >= skipped ? 1 : 0;
    }
    loop.bounds.push_back(previous_end = end);
    loops_.push_back(std::move(loop));
  };

  std::size_t cursor = count + 1;
  for (std::size_t index = count + 1; index < lowered.size(); ++index) {
    std::size_t at = cursor;
    while (at < draws.size() && draws[at].site != lowered[index].site) ++at;
    if (at == draws.size()) break;
    if (at > cursor) add_loop(cursor, at);
    cursor = at + 1;
  }
  if (cursor < draws.size()) add_loop(cursor, draws.size());
}

std::size_t Loops::items() const {
  std::size_t most = 0;
  for (const Loop& loop : loops_) most = std::max(most, loop.items());
  return most;
}

bool Loops::has_columns() const {
  return std::any_of(loops_.begin(), loops_.end(),
                     [](const Loop& loop) { return loop.turns_per_item > 1; });
}

Draws Loops::without(const Draws& draws, std::size_t first, std::size_t last, Item item) const {
  std::vector<bool> dropped(draws.size());
  const std::size_t longest = items();
  for (const Loop& loop : loops_) {
    for (std::size_t turn = 0; turn < loop.turns(); ++turn) {
      const std::size_t own = item == Item::row ? turn / loop.turns_per_item : turn % loop.items();
      const std::size_t index = own + longest - loop.items();
      if (index < first || index >= last) continue;
      std::fill(dropped.begin() + loop.bounds[turn], dropped.begin() + loop.bounds[turn + 1], true);
    }
  }
  Draws rest;
  for (std::size_t at = 0; at < draws.size(); ++at) {
    if (!dropped[at]) rest.push_back(draws[at]);
  }
  return rest;
}

}  // namespace flipcheck::generator
