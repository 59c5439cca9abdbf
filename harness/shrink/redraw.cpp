// The other passes stop where no one step helps, and a smaller failure may have other values
// altogether. Among inputs this small, failures are common enough to be found by drawing.
#include <algorithm>
#include <random>

#include "harness/base/text.hpp"
#include "harness/shrink/draft.hpp"

namespace flipcheck::on_text {
namespace {

class Redraw {
 public:
  /// The seed is the text, so that a second round on one text repeats the first, and ends.
  explicit Redraw(const Draft& draft) : draft_(draft), random_(hash_of(draft.document().bytes())) {}

  std::string candidate() {
    std::optional<Document> document = draft_.document();
    for (int cuts = pick({0, 1, 1, 1, 1, 2, 2, 3}); cuts > 0 && document; --cuts) {
      document = with_one_less(*document);
    }
    return document ? redrawn(*document) : draft_.document().bytes();
  }

 private:
  /// The standard's distributions differ between libraries.
  std::int64_t below(std::int64_t bound) {
    return static_cast<std::int64_t>(random_() % std::max<std::uint64_t>(bound, 1));
  }
  int pick(std::initializer_list<int> choices) {
    return choices.begin()[below(std::ssize(choices))];
  }

  std::optional<Document> with_one_less(const Document& document) {
    std::vector<const Axis*> axes;
    for (const Axis& axis : document.axes()) {
      if (axis.size > 1 && is_worth_cutting(draft_.profile(), axis)) axes.push_back(&axis);
    }
    if (axes.empty()) return document;
    const Axis& axis = *axes[below(std::ssize(axes))];
    const auto choices = ways_for(draft_.profile(), axis, Way::Fit::likely);
    const Way& way = choices.empty() ? ways().front() : *choices[below(std::ssize(choices))];
    const std::int64_t at = below(axis.size);
    return draft_.read(without(document, draft_.profile(), axis, Cut(at, at + 1), way));
  }

  std::string redrawn(const Document& document) {
    Edit edit(document);
    const int spread = pick({2, 3, 4, 9});
    const int one_in = pick({1, 1, 3, std::max(document.words() / 2, 1)});
    for (Id word = 0; word < document.words(); ++word) {
      const Field& field = draft_.profile().field(document.field_of(word));
      if (field.is_text) {
        edit.respell(word, letters_for(document, word, one_in));
      } else if (field.is_value() && document[word].is_number && below(one_in) == 0) {
        edit.set(word, number_for(document, word, spread));
      }
    }
    for (Id field = 0; field < draft_.profile().fields(); ++field) restore_order(edit, field);
    return edit.text();
  }

  std::int64_t number_for(const Document& document, Id word, int spread) {
    const Id field = document.field_of(word);
    const Seen& seen = draft_.profile().seen(field);
    if (draft_.profile().is_count(field) && draft_.profile().edges_within(field) != kNone) {
      return document[word].units;
    }
    if (!seen.indexes.empty()) {
      const std::int64_t count = document[document.in_scope_of(word, seen.indexes[0])].units;
      return seen.base + below(std::min<std::int64_t>(count, 10));
    }
    const std::int64_t least = seen.low <= 0 ? 0 : 1;
    const std::int64_t size = least + below(spread + 1 - least);
    return (seen.low < 0 && below(3) == 0 ? -size : size) * power_of_ten(document[word].decimals);
  }

  /// Letters come from the same field of the text, so they are few and alike.
  std::string letters_for(const Document& document, Id word, int one_in) {
    const std::span<const Id> words = document.words_of(document.field_of(word));
    std::string letters(document.spelling(word));
    for (char& letter : letters) {
      const std::string_view other = document.spelling(words[below(std::ssize(words))]);
      if (below(one_in) == 0) letter = other[below(std::ssize(other))];
    }
    return letters;
  }

  void restore_order(Edit& edit, Id field) const {
    const Id left = draft_.profile().field(field).left;
    if (left == kNone || !draft_.profile().field(left).is_value() ||
        !draft_.profile().field(field).is_value() || draft_.profile().is_count(left) ||
        draft_.profile().seen(field).against[left].less) {
      return;
    }
    for (const Id r : edit.document().words_of(field)) {
      const std::int64_t l = edit.units(r - 1);
      edit.set(r - 1, std::min(l, edit.units(r)));
      edit.set(r, std::max(l, edit.units(r)));
    }
  }

  const Draft& draft_;
  std::mt19937_64 random_;
};

}  // namespace

void drop_and_redraw(Draft& draft) {
  constexpr std::size_t kMostBytes = 300;
  constexpr int kDraws = 600;
  if (draft.bytes() > kMostBytes) return;
  Redraw redraw(draft);
  for (int draw = 0; draw < kDraws; ++draw) {
    std::string candidate = redraw.candidate();
    if (candidate.size() < draft.bytes() && draft.offer(std::move(candidate))) return;
  }
}

}  // namespace flipcheck::on_text
