#include "harness/spec/recorder.hpp"

#include <utility>

namespace flipcheck::spec {

input::FieldId first_field_of(const Repeat& repeat) {
  const int first = repeat.first_slot + (repeat.index_slot == repeat.first_slot ? 1 : 0);
  return first < repeat.end_slot ? input::FieldId(first) : DeclaredModel::kKeywords;
}

bool repeats_one_line(const Repeat& repeat) {
  int lines = 0;
  for (const Step& step : repeat.body) {
    if (std::holds_alternative<Repeat>(step.what)) return false;
    lines +=
        std::holds_alternative<LineEnd>(step.what) || std::holds_alternative<Choice>(step.what);
  }
  return lines == 1;
}

void Recorder::value(int slot, Int /*number*/, std::string_view letters, Slots& slots) {
  const Field& field = model_.spec().fields[slot];
  const input::FieldId id(slot);
  if (field.kind != Field::Kind::string) return builder_.add_word(id);
  if (letters.empty()) return;
  const bool counts_itself = !field.is_exact && model_.field(id).counts;
  const input::WordId word = builder_.next_word();
  builder_.add_word(id);
  builder_.add_list({.of = input::List::Of::letters,
                     .field = id,
                     .items = static_cast<int>(letters.size()),
                     .first = word,
                     .is_free = !field.is_exact && !counts_itself});
  if (counts_itself) builder_.count_by(id, {});
  if (field.is_exact) count_by(field.most, std::ssize(letters), slots);
}

void Recorder::array_begins(int slot, std::int64_t items, Slots& slots) {
  // A count that no input could hold is about to be refused.
  if (items > kMostBytes) return;
  builder_.add_list({.of = input::List::Of::words,
                     .field = input::FieldId(slot),
                     .items = static_cast<int>(items),
                     .first = builder_.next_word()});
  count_by(*model_.spec().fields[slot].count, items, slots);
}

void Recorder::rows_end(const Repeat& repeat, Slots& slots) {
  std::vector<int> starts = std::move(starts_.back());
  starts_.pop_back();
  const auto rows = std::ssize(starts) - 1;
  builder_.add_list({.field = first_field_of(repeat),
                     .has_columns = repeats_one_line(repeat),
                     .repeat = static_cast<int>(repeat.place),
                     .starts = std::move(starts)});
  count_by(repeat.count, rows, slots);
}

/// A product such as n*m is a table: its left side counts the rows, and its right side the columns.
/// Under a count that is not linear, such as 2^n, each position takes an even share of the items,
/// and `repair` drops what is then still too much.
void Recorder::count_by(const Expression& written, std::int64_t items, Slots& slots) {
  const DeclaredModel::Length& length = model_.length_of(written);
  const auto add_side = [&](const Expression& side, Int times, Int blocks) {
    for (const int count : length.counts) {
      if (!side.names()[count]) continue;
      const Int share = side(slots) / std::max<Int>(slots[count].least, 1);
      const std::optional<input::Size> linear = linear_size(side, count, slots);
      const Int each = Range{0, items}.nearest(linear ? linear->times : share) * times;
      builder_.count_by(input::FieldId(count),
                        {.times = static_cast<int>(std::min<Int>(each, items)),
                         .blocks = static_cast<int>(blocks),
                         .skips_first = linear && linear->plus < 0});
    }
  };
  const std::vector<Expression>& sides = length.items.operands;
  const bool is_table = length.items.kind == Expression::Kind::times && sides[0].names().any() &&
                        sides[1].names().any() && Range{1, items}.holds(sides[0](slots));
  if (!is_table) return add_side(length.items, 1, 1);
  add_side(sides[0], sides[1](slots), 1);
  add_side(sides[1], 1, sides[0](slots));
}

}  // namespace flipcheck::spec
