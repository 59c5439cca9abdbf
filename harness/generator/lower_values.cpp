// The step that makes a generator print shorter and lower values.
#include <algorithm>
#include <charconv>
#include <map>

#include "harness/generator/reduce.hpp"
#include "harness/shrink/lower_integer.hpp"

namespace flipcheck::generator {
namespace {

using Places = std::vector<std::size_t>;

/// Returns the number that `at` is in, or else the byte there.
std::int64_t printed_at(std::string_view text, std::size_t at) {
  const std::size_t start = at == 0 ? 0 : text.find_last_not_of("-0123456789", at - 1) + 1;
  std::int64_t number = at < text.size() ? text[at] : 0;
  std::from_chars(text.data() + start, text.data() + text.size(), number);
  return number;
}

/// Tries 0 for a draw, and learns from what is then printed. Under `low + draw % n`, the change in
/// the text is the remainder, which can take the draw's place. Returns the value that prints as 0,
/// or 0 if none does.
std::uint64_t calibrate(Replay& replay, std::size_t at) {
  if (at >= replay.draws().size()) return 0;
  const Draw draw = replay.draws()[at];
  if (draw.value == 0 && replay.text().find('-') == std::string::npos) return 0;
  const std::string before = replay.text();
  const Rerun rerun = replay.offer_with(at, draw.value == 0 ? 1 : 0);
  if (!rerun.made || rerun.outcome == Rerun::Outcome::same_text) return 0;
  const std::string& after = rerun.made->text;
  const auto place =
      static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  const std::int64_t now = printed_at(before, place);
  const std::int64_t low = draw.value == 0 ? now : printed_at(after, place);
  const std::uint64_t remainder = static_cast<std::uint64_t>(now) - static_cast<std::uint64_t>(low);
  if (!rerun.kept() && draw.is_raw() && remainder < draw.value) replay.offer_with(at, remainder);
  return low < 0 ? std::min(-static_cast<std::uint64_t>(low), draw.most) : 0;
}

Rerun offer_all(Replay& replay, const Places& places, std::uint64_t value) {
  Draws draws = replay.draws();
  for (const std::size_t at : places) {
    if (at < draws.size()) draws[at].value = value;
  }
  return replay.offer(std::move(draws));
}

/// Moves draws that share a value towards `origin`, all together.
void approach(Replay& replay, const Places& places, std::uint64_t origin) {
  if (places[0] >= replay.draws().size()) return;
  const Draw draw = replay.draws()[places[0]];
  // A real has more bits than are printed, and the search ends where they stop showing.
  int unseen = 0;
  shrinking::lower_integer(draw.value, origin, [&](input::Int value) {
    if (value > draw.most || unseen >= 3) return false;
    const Rerun rerun = offer_all(replay, places, static_cast<std::uint64_t>(value));
    unseen += rerun.outcome == Rerun::Outcome::same_text ? 1 : 0;
    return rerun.kept();
  });
}

std::map<std::uint64_t, Places> places_by_value(const Replay& replay) {
  std::map<std::uint64_t, Places> places;
  for (std::size_t at = 0; at < replay.draws().size(); ++at) {
    const Draw& draw = replay.draws()[at];
    if (!replay.count_sites.contains(draw.site)) places[draw.value].push_back(at);
  }
  return places;
}

/// Keeps the order of all values, and the differences among those that move.
void close_gaps(Replay& replay) {
  for (std::uint64_t floor = 0;;) {
    const auto places = places_by_value(replay);
    const auto lowest = places.lower_bound(floor);
    if (lowest == places.end() || lowest->first + 1 == 0) return;
    Draws draws = replay.draws();
    for (auto group = lowest; group != places.end(); ++group) {
      for (const std::size_t at : group->second) draws[at].value -= lowest->first - floor;
    }
    const bool closed = lowest->first > floor && replay.offer(std::move(draws)).kept();
    floor = (closed ? floor : lowest->first) + 1;
  }
}

}  // namespace

void lower_values(Replay& replay) {
  std::vector<std::uint64_t> origins;
  while (origins.size() < replay.draws().size()) {
    origins.push_back(calibrate(replay, origins.size()));
  }
  close_gaps(replay);
  for (const auto& [value, places] : places_by_value(replay)) {
    if (places.size() > 1 && places[0] < origins.size()) {
      approach(replay, places, origins[places[0]]);
    }
  }
  for (std::size_t at = 0; at < origins.size(); ++at) approach(replay, {at}, origins[at]);
}

}  // namespace flipcheck::generator
