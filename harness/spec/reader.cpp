#include "harness/spec/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "harness/base/text.hpp"
#include "harness/spec/graph.hpp"
#include "harness/spec/tokens.hpp"

namespace flipcheck::spec {
namespace {

class Reader {
 public:
  Reader(const Spec& spec, std::string_view input, Spacing spacing, Listener* listener)
      : spec_(spec), in_(input, spacing), slots_(spec.fields.size()), listener_(listener) {}

  Extent read_all() {
    read(spec_.block);
    in_.end_input();
    return extent_;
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
    if (!condition.may_hold(slots_)) fail("the input", condition.text, condition.names());
  }

  void read(const FieldAt& at) {
    const Field& field = spec_.fields[at.slot];
    last_line_ = in_.line();
    slots_[at.slot] = only(field.count ? read_array(field, count_of(*field.count, field.text))
                                       : read_item(field, field.range(slots_), 0));
    for (const int index : field.sums) {
      const Sum& sum = spec_.sums[index];
      const Int total = slots_[sum.slot].least + sum.term(slots_);
      slots_[sum.slot] = only(total);
      if (total <= sum.most(slots_)) continue;
      fail("a total of " + spelled(total, sum.term.places), sum.text, sum.most.names());
    }
  }

  /// `ordinal` counts an array's items from 1.
  Int read_item(const Field& field, const Range& range, std::int64_t ordinal) {
    std::int64_t plain = 0;
    const bool is_whole = field.kind == Field::Kind::number && field.places() == 0;
    std::string_view letters;
    const Int number = is_whole && in_.takes_number(range, plain)
                           ? plain
                           : read_token(field, range, ordinal, letters);
    if (!field.is_size && !field.bounded_by) {
      extent_.largest_number = std::max(extent_.largest_number, magnitude_of(number));
    }
    ++extent_.items;
    if (listener_ != nullptr) listener_->value(slot_of(field), number, letters, slots_);
    return number;
  }

  Int read_token(const Field& field, const Range& range, std::int64_t ordinal,
                 std::string_view& letters) {
    const std::string_view token = in_.next();
    const bool is_string = field.kind == Field::Kind::string;
    const std::optional<Int> number =
        is_string ? std::optional<Int>(token.size()) : number_in(token, field.places());
    if (!number || !range.holds(*number)) refuse(field, ordinal, token, number.has_value());
    if (is_string) check_letters(field, ordinal, letters = token);
    return *number;
  }

  void check_letters(const Field& field, std::int64_t ordinal, std::string_view token) {
    for (std::size_t at = 0; at < token.size(); ++at) {
      if (field.letters_at(at).find(token[at]) != std::string::npos) continue;
      fail(fmt::format("\"{}\", character {} of {},", with_invisibles(token.substr(at, 1)), at + 1,
                       label(field, ordinal)),
           field.text);
    }
    extent_.items += std::ssize(token);
    extent_.longest_list = std::max<std::int64_t>(extent_.longest_list, std::ssize(token));
  }

  Int read_array(const Field& field, std::int64_t count) {
    if (listener_ != nullptr) listener_->array_begins(slot_of(field), count, slots_);
    Range range = field.range(slots_);
    std::vector<Int> items;
    Int total = 0;
    Int previous = range.least;
    for (std::int64_t ordinal = 1; ordinal <= count; ++ordinal) {
      if (field.parents) range.most = range.least + ordinal - 1;
      const Int item = read_item(field, range, ordinal);
      if (field.sorted && item < previous) {
        fail(fmt::format("{} = {}, after {},", label(field, ordinal), spelled(item, field.places()),
                         spelled(previous, field.places())),
             field.text);
      }
      if (field.distinct) items.push_back(item);
      total += previous = item;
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
    input::Edges edges;
    if (listener_ != nullptr) listener_->rows_begin(repeat, count);
    note_row_boundary();
    for (std::int64_t index = 0; index < count; ++index) {
      const Tokens start = in_;
      read(repeat.body);
      note_row_boundary();
      if (repeat.distinct) check_new(repeat, start, lines);
      if (repeat.graph) edges.push_back(last_edge(repeat.first_slot, *repeat.graph));
      // A row that takes no bytes is followed by more of the same, and there may be billions.
      if (in_.rest().size() == start.rest().size() && index > 0) break;
    }
    if (listener_ != nullptr) listener_->rows_end(repeat, slots_);
    if (!repeat.graph) return;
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

  void check_new(const Repeat& repeat, const Tokens& start,
                 std::unordered_map<std::string, std::int64_t>& lines) {
    std::string key;
    for (const std::string_view line :
         lines_of(start.rest().substr(0, start.rest().size() - in_.rest().size()))) {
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
    const auto bounded = static_cast<std::int64_t>(std::min<Int>(count, INT64_MAX - 1));
    extent_.longest_list = std::max(extent_.longest_list, bounded);
    return bounded;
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
    fail(field.kind == Field::Kind::string ? fmt::format("len({}) = {}", name, token.size())
                                           : fmt::format("{} = {}", name, token),
         field.text, field.least.names() | field.most.names());
  }

  /// Throws "`what` breaks `limit`, where n = 5".
  [[noreturn]] void fail(const std::string& what, const std::string& limit,
                         const SlotSet& names = {}) const {
    std::vector<std::string> values;
    for (const Field& field : spec_.fields) {
      if (!names[slot_of(field)]) continue;
      values.push_back(field.label() + " = " +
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
  Extent extent_;
  /// Of the last value, as a condition may come after its line's end.
  std::int64_t last_line_ = 1;
};

}  // namespace

Reading read(const Spec& spec, std::string_view input, Spacing spacing, Listener* listener) {
  try {
    return {.extent = Reader(spec, input, spacing, listener).read_all()};
  } catch (const Violation& violation) {
    return {.violation = violation};
  }
}

}  // namespace flipcheck::spec
