// Passes that choose which positions an axis loses. ways.cpp has how the rest is then mended.
#include <algorithm>
#include <map>
#include <utility>

#include "harness/shrink/draft.hpp"

namespace flipcheck::on_text {
namespace {

Id axes_in(const Draft& draft) { return static_cast<Id>(draft.document().axes().size()); }

/// The size of an axis, or 0 if it is gone or not worth cutting.
std::int64_t size_to_cut(const Draft& draft, Id axis) {
  if (axis >= axes_in(draft)) return 0;
  const Axis& at = draft.document().axes()[axis];
  return is_worth_cutting(draft.profile(), at) ? at.size : 0;
}

/// The bytes that go with an axis, roughly.
std::int64_t weight_of(const Document& document, const Profile& profile, const Axis& axis) {
  const auto offset = [&](Id word) -> std::int64_t {
    return word < document.words() ? document[word].begin : document.bytes().size();
  };
  std::int64_t weight = 0;
  for (const Id id : axis.lists) {
    const List& list = document.lists()[id];
    if (list.of == List::Of::letters) weight += list.items;
    if (list.of == List::Of::words) weight += offset(list.word + list.items) - offset(list.word);
    if (list.of != List::Of::lines) continue;
    weight += offset(document.first_word(list.starts.back())) -
              offset(document.first_word(list.starts[0]));
  }
  if (!axis.lists.empty() || !is_worth_cutting(profile, axis)) return weight;
  for (const Id field : Dependents(profile, axis).foreign) {
    weight += 2 * std::ssize(document.words_of(field, axis));
  }
  return weight;
}

/// The few axes that hold most of the bytes, heaviest first.
std::vector<Id> heavy_axes(const Draft& draft) {
  std::vector<std::pair<std::int64_t, Id>> weighed;
  for (Id id = 0; const Axis& axis : draft.document().axes()) {
    const std::int64_t weight = weight_of(draft.document(), draft.profile(), axis);
    if (axis.size > 1 && 20 * weight > std::ssize(draft.document().bytes())) {
      weighed.emplace_back(-weight, id);
    }
    ++id;
  }
  std::ranges::sort(weighed);
  std::vector<Id> axes;
  axes.reserve(weighed.size());
  for (const auto& [weight, id] : weighed) axes.push_back(id);
  return axes;
}

/// Goes over an axis from the back, and drops each stretch of `length` that it can.
bool sweep(Draft& draft, Id axis, std::int64_t length, const Way& way) {
  bool dropped = false;
  for (std::int64_t end = size_to_cut(draft, axis); end > 0; end -= length) {
    end = std::min(end, size_to_cut(draft, axis));
    const std::int64_t from = std::max<std::int64_t>(end - length, 0);
    if (end > 0) dropped |= draft.offer(axis, Cut(from, end), way);
  }
  return dropped;
}

/// Coordinates up to 1e9 make an axis too, which must not be tried unit by unit.
bool is_too_fine(const Draft& draft, Id axis, std::int64_t pieces) {
  const std::int64_t size = size_to_cut(draft, axis);
  return pieces >= 2 * size || pieces > std::ssize(draft.document().bytes());
}

/// Delta debugging over the heavy axes. Once a way has worked on an axis, it goes first, and while
/// runs are slow it goes alone.
void drop_pieces(Draft& draft, std::int64_t most_pieces) {
  constexpr std::size_t kSlowBytes = 20'000;
  std::map<Id, const Way*> winners;
  const auto thin = [&](Id axis, std::int64_t pieces) {
    const Axis& at = draft.document().axes()[axis];
    const std::int64_t length = (at.size + pieces - 1) / pieces;
    const Way*& winner = winners[at.field];
    std::vector<const Way*> choices = ways_for(draft.profile(), at, Way::Fit::likely);
    if (const auto won = std::ranges::find(choices, winner); won != choices.end()) {
      std::rotate(choices.begin(), won, won + 1);
      if (draft.bytes() > kSlowBytes && pieces != 4) choices.resize(1);
    }
    const auto works = std::ranges::find_if(
        choices, [&](const Way* way) { return sweep(draft, axis, length, *way); });
    if (works != choices.end()) winner = *works;
    return works != choices.end();
  };
  for (std::int64_t pieces = 2; pieces <= most_pieces;) {
    const std::size_t before = draft.bytes();
    bool tried = false;
    for (const Id axis : heavy_axes(draft)) {
      if (is_too_fine(draft, axis, pieces)) continue;
      tried = true;
      const Id axes = axes_in(draft);
      if (thin(axis, pieces) && axes_in(draft) != axes) break;
    }
    if (!tried) return;
    const bool fell = 4 * draft.bytes() <= 3 * before;
    pieces = fell ? std::max<std::int64_t>(pieces / 2, 2) : pieces * 2;
  }
}

/// Offers the text without one position of `first` and one of a later axis.
bool drop_from_two_axes(Draft& draft, Id first, std::int64_t position, const Way& way) {
  const Profile& profile = draft.profile();
  const Axis& axis = draft.document().axes()[first];
  const auto half_done =
      draft.read(without(draft.document(), profile, axis, Cut(position, position + 1), way));
  if (!half_done) return false;
  for (Id second = first; second < std::ssize(half_done->axes()); ++second) {
    const Axis& other = half_done->axes()[second];
    if (other.lists.empty() && second != first) continue;
    const auto choices =
        second == first ? std::vector{&way} : ways_for(profile, other, Way::Fit::likely);
    const std::int64_t end = second == first ? position : other.size;
    for (std::int64_t at = 0; at < end && !choices.empty(); ++at) {
      if (draft.offer(without(*half_done, profile, other, Cut(at, at + 1), *choices[0]))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

bool is_worth_cutting(const Profile& profile, const Axis& axis) {
  return !axis.lists.empty() || profile.is_count(axis.field);
}

std::vector<const Way*> ways_for(const Profile& profile, const Axis& axis, Way::Fit least) {
  const Dependents dependents(profile, axis);
  std::vector<const Way*> fitting;
  for (const Way& way : ways()) {
    if (way.fit(dependents) >= least) fitting.push_back(&way);
  }
  return fitting;
}

/// Once few queries or edges are left, most of an array or of the vertices is beside the point.
void drop_unmentioned(Draft& draft) {
  for (Id id = 0; id < axes_in(draft); ++id) {
    if (size_to_cut(draft, id) == 0) continue;
    const Axis& axis = draft.document().axes()[id];
    const Dependents dependents(draft.profile(), axis);
    if (dependents.foreign.empty() || dependents.counts_edges) continue;
    std::vector<std::int64_t> mentioned{axis.size};
    for (const auto* fields : {&dependents.foreign, &dependents.singles}) {
      for (const Id field : *fields) {
        for (const Id word : draft.document().words_of(field, axis)) {
          mentioned.push_back(draft.document()[word].units - draft.profile().seen(field).base);
        }
      }
    }
    std::ranges::sort(mentioned);
    Cut cut;
    for (std::int64_t from = 0; const std::int64_t position : mentioned) {
      cut.add(std::exchange(from, position + 1), position);
    }
    if (4 * cut.size() < axis.size) continue;
    for (const Way* way : ways_for(draft.profile(), axis, Way::Fit::likely)) {
      if (draft.offer(id, cut, *way)) break;
    }
  }
}

/// Stops as soon as large pieces no longer go, so that cheaper passes get their turn.
void halve_lists(Draft& draft) { drop_pieces(draft, 4); }

/// For a failure that needs a few items from all over a list.
void thin_lists(Draft& draft) { drop_pieces(draft, INT32_MAX); }

/// The thorough pass: every axis, down to single positions.
void drop_each(Draft& draft, const Way& way) {
  bool tried = true;
  for (std::int64_t pieces = 1; std::exchange(tried, false); pieces *= 2) {
    for (Id axis = 0; axis < axes_in(draft); ++axis) {
      if (is_too_fine(draft, axis, pieces)) continue;
      const Axis& at = draft.document().axes()[axis];
      // The letters of each of a thousand words can wait until most of the words are gone.
      if (at.count == kNone && at.size < axes_in(draft) / 8) continue;
      if (way.fit(Dependents(draft.profile(), at)) == Way::Fit::no) continue;
      tried = true;
      sweep(draft, axis, (at.size + pieces - 1) / pieces, way);
    }
  }
}

/// A parity, a palindrome, a push with its pop or a square grid survives no single removal.
void drop_pairs(Draft& draft) {
  constexpr std::int64_t kLongest = 24;
  constexpr std::size_t kMostBytes = 400;
  for (Id axis = 0; axis < axes_in(draft) && draft.bytes() <= kMostBytes; ++axis) {
    if (size_to_cut(draft, axis) > kLongest) continue;
    for (std::int64_t position = 0; position < size_to_cut(draft, axis); ++position) {
      for (const Way* way :
           ways_for(draft.profile(), draft.document().axes()[axis], Way::Fit::likely)) {
        if (drop_from_two_axes(draft, axis, position, *way)) return;
      }
    }
  }
}

}  // namespace flipcheck::on_text
