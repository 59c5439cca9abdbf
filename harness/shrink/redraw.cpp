// The other passes stop where no one step helps, and a smaller failure may have other values
// altogether. Among inputs this small, failures are common enough to be found by drawing.
#include <algorithm>
#include <array>

#include "harness/base/text.hpp"
#include "harness/engine/choices.hpp"
#include "harness/shrink/passes.hpp"

namespace flipcheck::shrinking {
namespace {

class Redraw {
 public:
  /// The seed is the text, so that a second round on one text repeats the first, and ends.
  Redraw(const InputModel& model, const Document& start)
      : model_(model), start_(start), choices_(hash_of(start.bytes())) {}

  /// The input with up to three positions dropped, and with small values drawn anew.
  std::string candidate() {
    std::optional<Document> shorter;
    for (int cuts = choices_.pick(std::array{0, 1, 1, 1, 1, 2, 2, 3}); cuts > 0; --cuts) {
      if (auto next = with_one_less(shorter ? *shorter : start_)) shorter = std::move(next);
    }
    return redrawn(shorter ? *shorter : start_);
  }

 private:
  std::optional<Document> with_one_less(const Document& document) {
    std::vector<const Dimension*> dimensions;
    for (const Dimension& each : document.dimensions()) {
      if (each.size > 1 && is_worth_cutting(model_, each)) dimensions.push_back(&each);
    }
    if (dimensions.empty()) return std::nullopt;
    const Dimension& dimension = *choices_.pick(dimensions);
    const auto likely = likely_strategies(model_, dimension);
    const DeletionStrategy& strategy = likely.empty() ? plain_strategy() : *choices_.pick(likely);
    const auto at = static_cast<std::int64_t>(choices_.bits() % dimension.size);
    return model_.read(
        Text(model_.written(without(Edit(document), model_, dimension, {at, at + 1}, strategy))));
  }

  std::string redrawn(const Document& document) {
    Edit edit(document);
    const int largest = choices_.pick(std::array{2, 3, 4, 9});
    const int odds = choices_.pick(std::array{1, 1, 3, std::max(document.words().size() / 2, 1)});
    for (const WordId word : document.words()) {
      const Field& field = model_.field(document.field_of(word));
      if (field.is_text) {
        edit.respell(word, letters_for(document, word, odds));
      } else if (field.is_value() && document[word].is_number && choices_.one_in(odds)) {
        edit.set(word, number_for(document, word, largest));
      }
    }
    for (const FieldId field : model_.fields()) restore_order(edit, field);
    return model_.written(std::move(edit));
  }

  Int number_for(const Document& document, WordId word, int largest) {
    const FieldId id = document.field_of(word);
    const Field& field = model_.field(id);
    if (model_.edges_within(id)) return document[word].units;
    if (!field.indexes.empty()) {
      const Word count = document.in_scope_of(word, field.indexes[0]);
      const Int positions = model_.field(field.indexes[0]).is_text ? count.size : count.units;
      return field.base + choices_.below(static_cast<int>(std::clamp<Int>(positions, 1, 10)));
    }
    const int size = choices_.between(field.low <= 0 ? 0 : 1, largest);
    return document[word].units_of(field.low < 0 && choices_.one_in(3) ? -size : size);
  }

  /// Letters come from the same field of the text, so they are few and alike.
  std::string letters_for(const Document& document, WordId word, int odds) {
    const std::span<const WordId> words = document.words_of(document.field_of(word));
    std::string letters(document.spelling(word));
    for (char& letter : letters) {
      const std::string_view other = document.spelling(choices_.pick(words));
      if (choices_.one_in(odds)) letter = choices_.pick(other);
    }
    return letters;
  }

  /// Swaps "l r" where r has come out below l, and must not be.
  void restore_order(Edit& edit, FieldId right) const {
    const Field& field = model_.field(right);
    if (!field.has_left || !field.is_value() || !model_.field(right - 1).is_value() ||
        model_.is_count(right - 1) || field.against(right - 1).less) {
      return;
    }
    for (const WordId r : edit.document().words_of(right)) {
      const Int l = edit[r - 1].units;
      edit.set(r - 1, std::min(l, edit[r].units));
      edit.set(r, std::max(l, edit[r].units));
    }
  }

  const InputModel& model_;
  const Document& start_;
  Choices choices_;
};

}  // namespace

void drop_and_redraw(Draft& draft) {
  // A longer input needs too many of its values to come out right at once.
  constexpr std::size_t kMostBytes = 300;
  // These find nineteen times in twenty what one draw in two hundred shows.
  constexpr int kDraws = 600;
  if (draft.bytes() > kMostBytes) return;
  const auto start = draft.document();
  Redraw redraw(draft.model(), *start);
  for (int draw = 0; draw < kDraws; ++draw) {
    draft.check_deadline();
    std::string candidate = redraw.candidate();
    if (candidate.size() < draft.bytes() && draft.offer(std::move(candidate))) return;
  }
}

}  // namespace flipcheck::shrinking
