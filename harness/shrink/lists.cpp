// Passes that choose which positions a dimension loses. strategies.cpp has how the rest is mended.
// They go through the dimensions by their order, and look each up again after every offer, since
// an accepted candidate may have fewer.
#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "harness/engine/chunks.hpp"
#include "harness/shrink/passes.hpp"

namespace flipcheck::shrinking {
namespace {

/// The size of the nth dimension, or 0 if it is gone or not worth cutting.
std::int64_t size_to_cut(Draft& draft, std::size_t nth) {
  const auto dimension = draft.dimension(nth);
  return dimension && is_worth_cutting(draft.model(), *dimension) ? dimension->size : 0;
}

/// Cuts the nth dimension into `pieces`, and drops each that it can.
bool drop_pieces(Draft& draft, std::size_t nth, std::int64_t pieces,
                 const DeletionStrategy& strategy) {
  const auto try_without = [&](std::int64_t from, std::int64_t to) {
    return draft.offer_without(nth, Cut(from, to), strategy);
  };
  const std::int64_t length = (size_to_cut(draft, nth) + pieces - 1) / pieces;
  return delete_chunks_of(length, {[&] { return size_to_cut(draft, nth); }, try_without});
}

/// Coordinates up to 1e9 make a dimension too, which must not be tried unit by unit.
bool is_too_fine(Draft& draft, std::size_t nth, std::int64_t pieces) {
  return pieces >= 2 * size_to_cut(draft, nth) || std::cmp_greater(pieces, draft.bytes());
}

/// The bytes that go with a dimension, roughly.
std::size_t bytes_under(const Document& document, const InputModel& model,
                        const Dimension& dimension) {
  std::size_t bytes = 0;
  for (const input::Member& member : dimension.members) {
    const auto [first, after] = document.words_in(*member.list);
    bytes += document.offset_of(after) - document.offset_of(first);
  }
  if (!dimension.members.empty() || !is_worth_cutting(model, dimension)) return bytes;
  for (const FieldId field : Dependents(model, dimension).foreign) {
    bytes += 2 * document.words_of(field, dimension).size();
  }
  return bytes;
}

/// The places of the dimensions that hold a twentieth of the bytes or more, heaviest first.
std::vector<std::size_t> heavy_dimensions(Draft& draft) {
  const auto document = draft.document();
  std::multimap<std::size_t, std::size_t, std::greater<>> by_bytes;
  for (std::size_t nth = 0; const Dimension& dimension : document->dimensions()) {
    const std::size_t bytes = bytes_under(*document, draft.model(), dimension);
    if (dimension.size > 1 && 20 * bytes > draft.bytes()) by_bytes.emplace(bytes, nth);
    ++nth;
  }
  std::vector<std::size_t> places;
  places.reserve(by_bytes.size());
  for (const auto& [bytes, nth] : by_bytes) places.push_back(nth);
  return places;
}

/// Delta debugging over the heavy dimensions. Once a strategy has worked on a field it goes first,
/// and while runs are slow it goes alone, except on quarters.
void thin_heavy_dimensions(Draft& draft, std::int64_t most_pieces) {
  // Beyond this, a run costs more in reading its input than in starting.
  constexpr std::size_t kSlowBytes = 20'000;
  std::map<FieldId, const DeletionStrategy*> winners;
  const auto thin = [&](std::size_t nth, std::int64_t pieces) {
    const DeletionStrategy*& winner = winners[draft.dimension(nth)->field];
    auto choices = likely_strategies(draft.model(), *draft.dimension(nth));
    if (const auto won = std::ranges::find(choices, winner); won != choices.end()) {
      std::rotate(choices.begin(), won, won + 1);
      if (draft.bytes() > kSlowBytes && pieces != 4) choices.resize(1);
    }
    const auto works = std::ranges::find_if(choices, [&](const DeletionStrategy* strategy) {
      return drop_pieces(draft, nth, pieces, *strategy);
    });
    if (works != choices.end()) winner = *works;
  };
  for (std::int64_t pieces = 2; pieces <= most_pieces;) {
    const std::size_t before = draft.bytes();
    const std::size_t dimensions = draft.document()->dimensions().size();
    bool tried = false;
    for (const std::size_t nth : heavy_dimensions(draft)) {
      if (is_too_fine(draft, nth, pieces)) continue;
      tried = true;
      thin(nth, pieces);
      if (draft.document()->dimensions().size() != dimensions) break;
    }
    if (!tried) return;
    const bool lost_a_quarter = 4 * draft.bytes() <= 3 * before;
    pieces = lost_a_quarter ? std::max<std::int64_t>(pieces / 2, 2) : pieces * 2;
  }
}

/// Offers the input without one position of the nth dimension and one more: an earlier one of the
/// same dimension, or any of a later dimension.
bool drop_with_another(Draft& draft, std::size_t nth, std::int64_t position,
                       const DeletionStrategy& strategy) {
  const InputModel& model = draft.model();
  const auto whole = draft.document();
  const std::optional<Document> half_done = model.read(Text(model.written(
      without(Edit(*whole), model, whole->dimensions()[nth], {position, position + 1}, strategy))));
  for (std::size_t next = nth; half_done && next < half_done->dimensions().size(); ++next) {
    const Dimension& other = half_done->dimensions()[next];
    if (other.members.empty() && next != nth) continue;
    const auto choices = next == nth ? std::vector{&strategy} : likely_strategies(model, other);
    if (choices.empty() || choices[0]->fit({model, other}) == DeletionStrategy::Fit::no) {
      continue;
    }
    const std::int64_t end =
        std::min<std::int64_t>(next == nth ? position : other.size, draft.bytes());
    for (std::int64_t at = 0; at < std::min(end, other.size); ++at) {
      if (draft.offer(without(Edit(*half_done), model, other, {at, at + 1}, *choices[0]))) {
        return true;
      }
    }
  }
  return false;
}

/// The positions of a dimension that no query, edge or single number names.
Cut unmentioned_in(const Document& document, const InputModel& model, const Dimension& dimension) {
  const Dependents dependents(model, dimension);
  if (dependents.foreign.empty() || dependents.counts_edges) return {};
  std::vector<std::int64_t> mentioned{dimension.size};
  for (const auto* fields : {&dependents.foreign, &dependents.singles}) {
    for (const FieldId field : *fields) {
      for (const WordId word : document.words_of(field, dimension)) {
        const Int position = document[word].units - model.field(field).base;
        if (position >= 0 && position < dimension.size) mentioned.push_back(position);
      }
    }
  }
  std::ranges::sort(mentioned);
  Cut cut;
  for (std::int64_t from = 0; const std::int64_t position : mentioned) {
    cut.add(std::exchange(from, position + 1), position);
  }
  return cut;
}

}  // namespace

/// Once few queries or edges are left, most of an array or of the vertices is beside the point.
void drop_unmentioned(Draft& draft) {
  for (std::size_t nth = 0; const auto dimension = draft.dimension(nth); ++nth) {
    if (size_to_cut(draft, nth) == 0) continue;
    const Cut cut = unmentioned_in(*draft.document(), draft.model(), *dimension);
    if (cut.size() == 0 || cut.size() < dimension->size / 4) continue;
    for (const DeletionStrategy* strategy : likely_strategies(draft.model(), *dimension)) {
      if (draft.offer_without(nth, cut, *strategy)) break;
    }
  }
}

/// It stops as soon as quarters no longer go, so that cheaper passes get their turn.
void halve_lists(Draft& draft) { thin_heavy_dimensions(draft, 4); }

/// For a failure that needs a few items from all over a list.
void thin_lists(Draft& draft) { thin_heavy_dimensions(draft, std::numeric_limits<int>::max()); }

/// Takes every dimension down to single positions.
void drop_each(Draft& draft, const DeletionStrategy& strategy) {
  bool tried = true;
  for (std::int64_t pieces = 1; std::exchange(tried, false); pieces *= 2) {
    for (std::size_t nth = 0; const auto dimension = draft.dimension(nth); ++nth) {
      if (is_too_fine(draft, nth, pieces)) continue;
      // The letters of each of a thousand words can wait until most of the words are gone.
      const auto dimensions = std::ssize(draft.document()->dimensions());
      if (!dimension->count && dimension->size < dimensions / 8) continue;
      if (strategy.fit({draft.model(), *dimension}) == DeletionStrategy::Fit::no) continue;
      tried = true;
      drop_pieces(draft, nth, pieces, strategy);
    }
  }
}

/// The thorough pass, which also tries the strategies that are not likely.
void drop_by_each_strategy(Draft& draft) {
  for (const DeletionStrategy& strategy : strategies()) drop_each(draft, strategy);
}

/// A parity, a palindrome, a push with its pop or a square grid survives no single removal.
void drop_pairs(Draft& draft) {
  // The number of tries is quadratic, and these keep it to a few hundred.
  constexpr std::int64_t kLongest = 24;
  constexpr std::size_t kMostBytes = 400;
  if (draft.bytes() > kMostBytes) return;
  for (std::size_t nth = 0; const auto dimension = draft.dimension(nth); ++nth) {
    const std::int64_t size = size_to_cut(draft, nth);
    for (std::int64_t position = 0; position < size && size <= kLongest; ++position) {
      for (const DeletionStrategy* strategy : likely_strategies(draft.model(), *dimension)) {
        if (drop_with_another(draft, nth, position, *strategy)) return;
      }
    }
  }
}

}  // namespace flipcheck::shrinking
