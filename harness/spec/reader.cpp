#include "harness/spec/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "harness/base/text.hpp"
#include "harness/spec/graph.hpp"
#include "harness/spec/items.hpp"
#include "harness/spec/tokens.hpp"

namespace flipcheck::spec {
namespace {

enum class Checks { layout, all };

/// Whether the field's range is part of the layout, and so is no limit that one would narrow.
bool has_fixed_range(const Field& field) {
  const bool is_counted = field.kind == Field::Kind::string && field.is_exact;
  return field.is_vertex || field.parents || field.permutation ||
         (is_counted && field.most.names().any());
}

class Reader {
 public:
  Reader(const Spec& spec, std::string_view input, Spacing spacing, Listener* listener,
         Checks checks)
      : spec_(spec),
        in_(input, spacing),
        slots_(spec.fields.size()),
        listener_(listener),
        checks_limits_(checks == Checks::all) {}

  void read_all() {
    read(spec_.block);
    in_.end_input();
  }

 private:
  void read(const Block& block) {
    for (const Step& step : block) {
      std::visit([&](const auto& what) { read(what); }, step.what);
    }
  }

  void read(const Word& word) {
    const std::string_view token = in_.next();
    if (token != word.text) in_.expected("\"" + word.text + "\"", token);
    last_line_ = in_.line();
    if (listener_ != nullptr) listener_->keyword();
  }

  void read(const LineEnd& /*end*/) { in_.end_line(); }
  void read(const SumEnd& end) { slots_[end.slot] = only(0); }

  void read(const Condition& condition) {
    if (!checks_limits_ || condition.may_hold(slots_)) return;
    fail("the input", condition.text, condition.names());
  }

  void read(const FieldAt& at) {
    const Field& field = spec_.fields[at.slot];
    last_line_ = in_.line();
    slots_[at.slot] = only(field.count ? read_array(field, count_of(*field.count, field.text))
                                       : read_item(field, field.range(slots_), 0));
    if (!checks_limits_) return;
    if (field.count_slot) check_count(field);
    for (const int index : field.sums) {
      const Sum& sum = spec_.sums[index];
      const Int total = slots_[sum.slot].least + sum.term(slots_);
      slots_[sum.slot] = only(total);
      if (total <= sum.most(slots_)) continue;
      fail("a total of " + spelled(total, sum.term.places), sum.text, sum.most.names());
    }
  }

  void check_count(const Field& field) {
    slots_[*field.count_slot] = only(count_of_letters(field, last_string_));
    if (const Condition* const rule = broken_rule_of(field, slots_)) {
      fail(field.name, rule->text, rule->names());
    }
  }

  /// `ordinal` counts an array's items from 1.
  Int read_item(const Field& field, Range range, std::int64_t ordinal) {
    if (!checks_limits_ && !has_fixed_range(field)) {
      const bool needs_letter = field.kind == Field::Kind::string && field.widest.least > 0;
      range = {needs_letter ? 1 : -kInfinity, kInfinity};
    }
    std::int64_t plain = 0;
    const bool is_whole = field.kind == Field::Kind::number && field.places() == 0;
    std::string_view letters;
    const Int number = is_whole && in_.takes_number(range, plain)
                           ? plain
                           : read_token(field, range, ordinal, letters);
    if (checks_limits_ && field.has_gaps()) check_member(field, ordinal, number, letters);
    if (listener_ != nullptr) listener_->value(slot_of(field), number, letters, slots_);
    return number;
  }

  Int read_token(const Field& field, const Range& range, std::int64_t ordinal,
                 std::string_view& letters) {
    const std::string_view token = in_.next();
    const bool is_string = field.kind == Field::Kind::string;
    std::optional<Int> number =
        is_string ? std::optional<Int>(token.size()) : number_in(token, field.places());
    // The number of a real's decimals is a limit too. No count can rest on its value.
    if (!number && !checks_limits_ && field.places() > 0 && input::read_word(token).is_number) {
      number = 0;
    }
    if (!number || !range.holds(*number)) refuse(field, ordinal, token, number.has_value());
    if (is_string) last_string_ = letters = token;
    if (is_string && checks_limits_ && field.words.empty()) check_letters(field, ordinal, token);
    return *number;
  }

  void check_member(const Field& field, std::int64_t ordinal, Int number,
                    std::string_view letters) const {
    if (field.words.empty() ? field.may_be(only(number))
                            : std::count(field.words.begin(), field.words.end(), letters) > 0) {
      return;
    }
    fail(fmt::format(
             "{} = {}", label(field, ordinal),
             field.words.empty() ? spelled(number, field.places()) : with_invisibles(letters)),
         field.text);
  }

  void check_letters(const Field& field, std::int64_t ordinal, std::string_view token) {
    for (std::size_t at = 0; at < token.size(); ++at) {
      if (field.letters_at(at).find(token[at]) != std::string::npos) continue;
      fail(fmt::format("\"{}\", character {} of {},", with_invisibles(token.substr(at, 1)), at + 1,
                       label(field, ordinal)),
           field.text);
    }
  }

  Int read_array(const Field& field, std::int64_t count) {
    if (listener_ != nullptr) listener_->array_begins(slot_of(field), count, slots_);
    ItemLimits limits(spec_, field, count, slots_);
    std::vector<Int> items;
    Int total = 0;
    Int previous = 0;
    for (std::int64_t ordinal = 1; ordinal <= count; ++ordinal) {
      const Int item = read_item(field, limits.go_to(ordinal), ordinal);
      total = Range{-kInfinity, kInfinity}.nearest(total + item);
      if (!checks_limits_) continue;
      if (const Condition* const rule =
              field.rules.empty() ? nullptr : limits.broken_rule(only(item))) {
        fail(label(field, ordinal), rule->text, rule->names());
      }
      if (field.sorted && ordinal > 1 && (field.descending ? item > previous : item < previous)) {
        fail(fmt::format("{} = {}, after {},", label(field, ordinal), spelled(item, field.places()),
                         spelled(previous, field.places())),
             field.text);
      }
      if (field.distinct) items.push_back(item);
      previous = item;
    }
    if (field.distinct) check_distinct(field, items);
    return total;
  }

  void check_distinct(const Field& field, std::vector<Int>& items) const {
    std::sort(items.begin(), items.end());
    const auto twice = std::adjacent_find(items.begin(), items.end());
    if (twice != items.end()) fail("a second " + spelled(*twice, field.places()), field.text);
  }

  void read(const Repeat& repeat) {
    const std::int64_t count = count_of(repeat.count, repeat.text);
    const std::int64_t first_line = in_.line();
    std::unordered_map<std::string, std::int64_t> lines;
    std::vector<Int> last_key;
    input::Edges edges;
    if (listener_ != nullptr) listener_->rows_begin(repeat, count);
    note_row_boundary();
    for (std::int64_t index = 0; index < count; ++index) {
      const Tokens start = in_;
      if (repeat.index_slot) slots_[*repeat.index_slot] = only(index + 1);
      read(repeat.body);
      note_row_boundary();
      if (checks_limits_ && repeat.distinct) check_new(repeat, start, lines);
      if (checks_limits_ && !repeat.sorted_by.empty()) check_order(repeat, start, last_key);
      if (repeat.graph) edges.push_back(last_edge(repeat.first_slot, *repeat.graph));
      // A row that takes no bytes is followed by more of the same, and there may be billions.
      if (in_.rest().size() == start.rest().size() && index > 0) break;
    }
    if (listener_ != nullptr) listener_->rows_end(repeat, slots_);
    if (!repeat.graph || !checks_limits_) return;
    const auto vertices = static_cast<int>(count_of(repeat.graph->vertices, repeat.text));
    if (const std::optional<GraphFault> fault = fault_in(*repeat.graph, vertices, edges)) {
      last_line_ = std::max<std::int64_t>(first_line + fault->edge, 1);
      fail(fault->what, repeat.text);
    }
  }

  void note_row_boundary() {
    if (listener_ != nullptr) listener_->row_boundary(in_.line() - 1);
  }

  [[nodiscard]] input::Edges::value_type last_edge(int slot, const Graph& graph) const {
    return {static_cast<int>(slots_[slot].least - graph.first_vertex),
            static_cast<int>(slots_[slot + 1].least - graph.first_vertex)};
  }

  void check_order(const Repeat& repeat, const Tokens& start, std::vector<Int>& last_key) const {
    std::vector<Int> key = repeat.sort_key(slots_);
    if (key < last_key) throw Violation{start.line(), "a row out of order breaks " + repeat.text};
    last_key = std::move(key);
  }

  void check_new(const Repeat& repeat, const Tokens& start,
                 std::unordered_map<std::string, std::int64_t>& lines) {
    std::string key = repeat.distinct_key(slots_);
    const std::size_t compared = key.empty() ? start.rest().size() - in_.rest().size() : 0;
    for (const std::string_view line : lines_of(start.rest().substr(0, compared))) {
      for (const std::string_view word : words_of(line)) key.append(word).push_back(' ');
      key += '\n';
    }
    const auto [earlier, is_new] = lines.emplace(std::move(key), start.line());
    if (!is_new) {
      throw Violation{start.line(),
                      fmt::format("a repeat of line {} breaks {}", earlier->second, repeat.text)};
    }
  }

  /// The first line that fits is taken. If none does, the one that got furthest says why.
  void read(const Choice& choice) {
    const Tokens start = in_;
    const Slots before = spec_.sums.empty() ? Slots() : slots_;
    const std::string_view first = Tokens(start).next();
    std::optional<std::pair<std::size_t, Violation>> furthest;
    for (const Block& line : choice.lines) {
      const auto* const word = std::get_if<Word>(&line.front().what);
      if (word != nullptr && word->text != first) continue;
      if (listener_ != nullptr) listener_->line_tried(choice, &line - choice.lines.data());
      try {
        return read(line);
      } catch (const Violation& violation) {
        if (!furthest || in_.rest().size() < furthest->first) {
          furthest = {in_.rest().size(), violation};
        }
        in_ = start;
        if (listener_ != nullptr) listener_->line_refused();
        if (!before.empty()) slots_ = before;
      }
    }
    if (furthest) throw Violation(furthest->second);
    in_.expected(spec_.fields[choice.slot].text, first);
  }

  std::int64_t count_of(const Expression& expression, const std::string& text) {
    const Int count = expression(slots_);
    if (count < 0) fail("a count of " + spelled(count), text, expression.names());
    return static_cast<std::int64_t>(std::min<Int>(count, INT64_MAX - 1));
  }

  [[nodiscard]] int slot_of(const Field& field) const {
    return static_cast<int>(&field - spec_.fields.data());
  }

  static std::string label(const Field& field, std::int64_t ordinal) {
    return ordinal == 0 ? field.name : fmt::format("{}[{}]", field.name, ordinal);
  }

  [[noreturn]] void refuse(const Field& field, std::int64_t ordinal, std::string_view token,
                           bool is_well_formed) const {
    const std::string name = label(field, ordinal);
    if (token.empty()) in_.expected(fmt::format("{} of {}", name, field.text), token);
    if (!is_well_formed) {
      const std::string kind = field.places() == 0
                                   ? "a plain whole number"
                                   : "a number with at most " + counted(field.places(), "decimal");
      in_.expected(fmt::format("{} for {} of {}", kind, name, field.text), token);
    }
    fail(field.kind == Field::Kind::string && field.words.empty()
             ? fmt::format("len({}) = {}", name, token.size())
             : fmt::format("{} = {}", name,
                           with_invisibles(token.substr(0, input::kMostDigits + 2))),
         field.text, field.least.names() | field.most.names());
  }

  /// Throws "`what` breaks `limit`, where n = 5".
  [[noreturn]] void fail(const std::string& what, const std::string& limit,
                         const SlotSet& names = {}) const {
    std::vector<std::string> values;
    for (const Field& field : spec_.fields) {
      if (!names[slot_of(field)]) continue;
      values.push_back((field.count ? "sum(" + field.label() + ")" : field.label()) + " = " +
                       spelled(slots_[slot_of(field)].least, field.places()));
    }
    throw Violation{last_line_,
                    fmt::format("{} breaks {}{}{}", what, limit, values.empty() ? "" : ", where ",
                                fmt::join(values, ", "))};
  }

  const Spec& spec_;
  Tokens in_;
  Slots slots_;
  Listener* listener_;
  bool checks_limits_;
  std::string_view last_string_;
  /// Of the last value, as a condition may come after its line's end.
  std::int64_t last_line_ = 1;
};

std::optional<Violation> first_violation(const Spec& spec, std::string_view input, Spacing spacing,
                                         Listener* listener, Checks checks) {
  try {
    Reader(spec, input, spacing, listener, checks).read_all();
    return std::nullopt;
  } catch (const Violation& violation) {
    return violation;
  }
}

}  // namespace

std::optional<Violation> violation_in(const Spec& spec, std::string_view input, Spacing spacing,
                                      Listener* listener) {
  return first_violation(spec, input, spacing, listener, Checks::all);
}

std::optional<Violation> violation_of_layout(const Spec& spec, std::string_view input) {
  return first_violation(spec, input, Spacing::lenient, nullptr, Checks::layout);
}

}  // namespace flipcheck::spec
