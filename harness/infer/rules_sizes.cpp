// Rules on lists that have no count. Such a list may be free, or its size may be the statement's
// own (a chessboard), or follow from a number in a way that no format covers (2^n items).
#include <cstdlib>
#include <set>

#include "harness/infer/rules.hpp"

namespace flipcheck::infer {
namespace {

/// The lists of one kind that begin with one field and have no count.
struct Uncounted {
  FieldId field{};
  List::Of of = List::Of::lines;

  [[nodiscard]] std::vector<const List*> in(const Document& document) const {
    std::vector<const List*> lists;
    for (const List& list : document.lists()) {
      if (list.field == field && list.of == of && list.is_free) lists.push_back(&list);
    }
    return lists;
  }
};

template <class Holds>
void each_size(Proposals& proposals, Uncounted lists, Holds holds) {
  proposals.propose([=](const Document& document) {
    return std::ranges::all_of(lists.in(document),
                               [&](const List* list) { return holds(document, *list); });
  });
}

/// The value of a field that comes before a list, or -1.
std::int64_t before(const Document& document, const List& list, FieldId field) {
  const WordSpan words = document.words_of(field);
  const auto after = std::ranges::lower_bound(words, list.first);
  return after == words.begin() ? -1 : static_cast<std::int64_t>(document[*std::prev(after)].units);
}

bool is_formula_of(std::int64_t size, std::int64_t n) {
  if (n < 2 || n > size + 2) return false;
  const std::int64_t power = n < 40 ? std::int64_t{1} << n : -9;
  return std::ranges::any_of(
      std::initializer_list<std::int64_t>{n, 2 * n, 3 * n, 4 * n, n * n, n * (n - 1) / 2,
                                          n * (n + 1) / 2, power},
      [&](std::int64_t value) { return std::abs(size - value) <= (value == n ? 2 : 1); });
}

/// Ties a size to the product of `a` and `b`, or to `a` alone if they are one field.
void propose_tie(Proposals& proposals, Uncounted lists, bool varies, FieldId a, FieldId b) {
  const auto key = [=](const Document& in, const List& list) {
    return std::pair(before(in, list, a) * Real{1} * (a == b ? 1 : before(in, list, b)),
                     list.items);
  };
  std::set<std::pair<Real, int>> known;
  for (const Document& sample : proposals.samples) {
    for (const List* list : lists.in(sample)) known.insert(key(sample, *list));
  }
  const auto disagree = [](const auto& x, const auto& y) {
    return x.first == y.first || x.second > y.second;
  };
  const auto [value, size] = *known.begin();
  const bool tied =
      varies ? std::ranges::adjacent_find(known, disagree) == known.end()
             : known.size() == 1 &&
                   (a == b ? is_formula_of(size, static_cast<std::int64_t>(value)) : value == size);
  if (tied) {
    each_size(proposals, lists,
              [=](const Document& in, const List& list) { return known.contains(key(in, list)); });
  }
}

/// Ties a size to the numbers before it, unless the samples show that they do not decide it.
void propose_ties(Proposals& proposals, Uncounted lists, bool varies) {
  std::vector<FieldId> singles;
  for (const FieldId id : proposals.model.field(lists.field).in_scope) {
    if (id < lists.field && proposals.is_numeric(id) && proposals.model.field(id).all_integers) {
      singles.push_back(id);
    }
  }
  for (const FieldId a : singles) {
    for (const FieldId b : singles) {
      if (b >= a) propose_tie(proposals, lists, varies, a, b);
    }
  }
}

bool is_within_sizes(const Document& in, Uncounted lists, FieldId id, int slack) {
  const auto all = lists.in(in);
  const WordSpan words = in.words_of(id);
  if (all.empty()) return true;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const List* list = all.size() == words.size() ? all[at] : all[0];
    if (in[words[at]].number() + slack > list->items) return false;
  }
  return true;
}

/// A k, or an index, that never exceeds the length of a string.
void propose_within(Proposals& proposals, Uncounted lists) {
  for (const FieldId id : proposals.model.fields()) {
    if (!proposals.is_numeric(id) || proposals.model.field(id).counts) continue;
    const bool from_zero = proposals.model.field(id).low <= 0;
    for (const int slack : {0, from_zero ? 1 : 0}) {
      proposals.propose([=](const Document& in) { return is_within_sizes(in, lists, id, slack); });
    }
  }
}

/// Strings of one length stay so, and a pattern stays no longer than its text.
void propose_comparison(Proposals& proposals, Uncounted lists, Uncounted others) {
  const auto all_compare = [&](auto compare) {
    proposals.propose([=](const Document& document) {
      const auto ours = lists.in(document);
      const auto theirs = others.in(document);
      return std::ranges::equal(ours, theirs, compare, &List::items, &List::items);
    });
  };
  all_compare(std::less_equal());
  all_compare(std::greater_equal());
}

void propose_for(Proposals& proposals, Uncounted lists) {
  // A size that never varies is taken for the statement's own, if it is as small as a code or a
  // board.
  constexpr int kLongestFixedString = 7, kLongestFixedList = 16;
  std::set<int> sizes;
  std::size_t most_lists = 0;
  for (const Document& sample : proposals.samples) {
    const auto found = lists.in(sample);
    most_lists = std::max(most_lists, found.size());
    for (const List* list : found) sizes.insert(list->items);
  }
  if (sizes.empty()) return;
  const InferredField& field = proposals.model.field(lists.field);
  // More than a few strings, one under another, are a board.
  const auto strings =
      std::ranges::count_if(proposals.model.format().fields, &InferredField::is_text);
  const bool is_lone_string =
      lists.of == List::Of::letters && field.place == Field::Place::single && strings <= 3;
  const int shortest = *sizes.begin();
  const bool fixed =
      sizes.size() == 1 && shortest <= (is_lone_string ? kLongestFixedString : kLongestFixedList);
  const int least = fixed || shortest <= 3 ? shortest : (lists.of == List::Of::letters ? 1 : 2);
  each_size(proposals, lists,
            [=](const Document& /*in*/, const List& list) { return list.items >= least; });
  for (const int parity : {0, 1}) {
    // Six sizes share a parity by chance once in 32 times.
    if (sizes.size() < 6) break;
    each_size(proposals, lists,
              [=](const Document& /*in*/, const List& list) { return list.items % 2 == parity; });
  }
  propose_ties(proposals, lists, sizes.size() > 1);
  propose_within(proposals, lists);
  if (most_lists > 1 && (!is_lone_string || sizes.size() > 1)) {
    proposals.propose([=](const Document& document) {
      const auto all = lists.in(document);
      return std::ranges::adjacent_find(all, std::not_equal_to(), &List::items) == all.end();
    });
  }
  for (const FieldId other : input::IdRange<FieldId>{FieldId(0), lists.field}) {
    propose_comparison(proposals, lists, {other, lists.of});
  }
}

}  // namespace

void propose_for_sizes(Proposals& proposals, FieldId field) {
  for (const List::Of of : {List::Of::lines, List::Of::words, List::Of::letters}) {
    propose_for(proposals, {field, of});
  }
}

}  // namespace flipcheck::infer
