// Brings an edited input back within its spec, so that a pass need not mind ranges or order.
#include <algorithm>
#include <map>

#include "harness/spec/generate/distribution.hpp"
#include "harness/spec/items.hpp"
#include "harness/spec/model.hpp"

namespace flipcheck::spec {
namespace {

/// Goes through the words that are kept, in order, since a limit names only earlier values.
class Repair {
 public:
  Repair(const DeclaredModel& model, input::Edit& edit)
      : model_(model), edit_(edit), document_(edit.document()), slots_(model.spec().widest) {}

  void run() {
    std::multimap<input::WordId, const input::List*> rows;
    for (const input::List& list : document_.lists()) {
      if (list.of == input::List::Of::lines && list.items > 0) rows.emplace(list.first, &list);
    }
    auto next_rows = rows.begin();
    for (input::WordId word = document_.words().first;; word = mend_from(word)) {
      for (; next_rows != rows.end() && next_rows->first <= word; ++next_rows) {
        shorten_rows(*next_rows->second);
      }
      if (word == document_.words().after) return;
    }
  }

 private:
  /// Mends a word, or the whole array that it starts, and returns the word after.
  input::WordId mend_from(input::WordId word) {
    const input::FieldId id = document_.field_of(word);
    if (id == DeclaredModel::kKeywords) return word + 1;
    const Field& field = model_.spec().fields[id.number()];
    if (!field.count) {
      if (edit_.keeps(word)) note(id, mend_single(id.number(), word));
      return word + 1;
    }
    const input::List& array = *document_.item_of(word).first;
    mend_array(field, array);
    return word + array.items;
  }

  /// A size keeps its value, as its lists would have to change with it.
  Int mend_single(int slot, input::WordId word) {
    const Field& field = model_.spec().fields[slot];
    const Range range = field.range(slots_);
    const Int value = mend_item(field, range, word);
    if (field.is_size || field.kind != Field::Kind::number) return value;
    const std::optional<Int> allowed = open_near(field, range, value, [&](const Range& part) {
      slots_[slot] = part;
      return std::ranges::all_of(model_.conditions_on(slot), [&](const Condition* condition) {
        return condition->may_hold(slots_);
      });
    });
    if (allowed && allowed != value) write(field, word, *allowed);
    return allowed.value_or(value);
  }

  /// A value outside its widest range could make a later limit divide by zero.
  void note(input::FieldId id, Int value) {
    slots_[id.number()] = only(model_.spec().widest[id.number()].nearest(value));
  }

  void shorten_rows(const input::List& list) {
    const Int wanted = model_.repeat_at(list.repeat).count.range(slots_).most;
    int row = 0;
    for (Int kept = 0; row < list.items && kept < wanted; ++row) kept += edit_.keeps(list, row);
    edit_.drop(list, row, list.items);
  }

  void mend_array(const Field& field, const input::List& array) {
    const Int wanted = field.count->range(slots_).most;
    std::vector<input::WordId> words;
    for (const input::WordId word : document_.words_in(array)) {
      if (std::ssize(words) >= wanted) {
        edit_.drop(array, word - array.first, array.items);
        break;
      }
      if (edit_.keeps(word)) words.push_back(word);
    }
    ItemLimits limits(model_.spec(), field, std::ssize(words), slots_);
    const bool has_rules = field.has_rules() && field.kind == Field::Kind::number;
    if (field.distinct || field.sorted || has_rules) rearrange(field, limits, words);
    Int total = 0;
    for (Int ordinal = 1; const input::WordId word : words) {
      total += mend_item(field, limits.go_to(ordinal++), word);
    }
    note(array.field, total);
  }

  void rearrange(const Field& field, ItemLimits& limits, const std::vector<input::WordId>& words) {
    std::vector<Int> items;
    items.reserve(words.size());
    for (const input::WordId word : words) items.push_back(value_of(field, word));
    if (field.distinct) make_distinct(items, limits.range());
    if (field.sorted) std::sort(items.begin(), items.end());
    if (field.descending) std::reverse(items.begin(), items.end());
    if (!limits.conform(items)) return;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (items[at] != value_of(field, words[at])) write(field, words[at], items[at]);
    }
  }

  /// Returns the number, or the length of the string.
  Int mend_item(const Field& field, const Range& range, input::WordId word) {
    if (field.kind == Field::Kind::string) return mend_string(field, range, word);
    const Int value = value_of(field, word);
    // A spec reads "0" for "0.00", but its statement may well promise two decimals.
    const bool lost_decimals =
        field.places() > 0 && edit_[word].decimals < document_[word].decimals;
    if (lost_decimals || !range.holds(value)) write(field, word, range.nearest(value));
    return range.nearest(value);
  }

  Int mend_string(const Field& field, const Range& lengths, input::WordId word) {
    const std::string old = edit_.spelling(word);
    if (!field.words.empty()) {
      // The words come shortest first, and this is the last that is not after the old one.
      const auto member =
          std::find_if(field.words.rbegin(), field.words.rend() - 1, [&](const auto& other) {
            return other.size() != old.size() ? other.size() < old.size() : other <= old;
          });
      if (*member != old) edit_.respell(word, *member);
      return std::ssize(*member);
    }
    std::string letters =
        old.substr(0, static_cast<std::size_t>(Range{0, std::ssize(old)}.nearest(lengths.most)));
    for (std::size_t at = 0; at < letters.size(); ++at) {
      const std::string& allowed = field.letters_at(at);
      letters[at] = *std::lower_bound(allowed.begin(), allowed.end() - 1, letters[at]);
    }
    if (letters != old) edit_.respell(word, letters);
    return std::ssize(letters);
  }

  /// In units of the field's last decimal place, though the word may have fewer.
  [[nodiscard]] Int value_of(const Field& field, input::WordId word) const {
    const input::Word value = edit_[word];
    if (value.decimals >= field.places()) return value.units;
    const Int scale = power_of_ten(field.places() - value.decimals);
    return Range{-kInfinity / scale, kInfinity / scale}.nearest(value.units) * scale;
  }

  void write(const Field& field, input::WordId word, Int value) {
    edit_.respell(word, input::spelled(value, field.places()));
  }

  const DeclaredModel& model_;
  input::Edit& edit_;
  const input::Document& document_;
  Slots slots_;
};

}  // namespace

void DeclaredModel::repair(input::Edit& edit) const { Repair(*this, edit).run(); }

}  // namespace flipcheck::spec
