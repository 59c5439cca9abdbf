// Values by name, and their conversion to C++ types.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "harness/base/text.hpp"
#include "harness/check/node.hpp"

namespace flipcheck::check {
namespace {

/// "std::vector<int>", or "(int, bool)" for a list of parameters.
std::string spelled(TypeName type) {
  const std::string_view words = type();
  const std::size_t start = words.find("T = ") + 4;
  std::string name(words.substr(start, words.rfind(']') - start));
  name = replaced(replaced(name, "__cxx11::", ""), "basic_string<char>", "string");
  return name.starts_with("void") ? name.substr(name.find('(')) : name;
}

[[noreturn]] void refuse(const Node& node, TypeName type, std::string_view reason) {
  throw Misfit(fmt::format("{} does not fit {}: {}", node.text, spelled(type), reason));
}

std::string_view description_of(const Node& node, bool is_item) {
  if (node.kind == Node::Kind::row) return "each row has several values, so take a tuple";
  if (node.kind != Node::Kind::single && !is_item) return "it is a list, so take a std::vector";
  if (node.field->kind == spec::Field::Kind::string) return "it has strings where that has none";
  return node.field->places() > 0 ? "it has numbers with decimals" : "it has whole numbers";
}

const Item& item_in(const Node& node, std::ptrdiff_t index, spec::Field::Kind kind, TypeName type) {
  if ((node.kind != Node::Kind::single && index < 0) || node.field->kind != kind) {
    refuse(node, type, description_of(node, index >= 0));
  }
  return index < 0 ? node.single : node.items[index];
}

void require_within(const Node& node, const spec::Range& held, TypeName type) {
  const spec::Range& range = node.field->widest;
  if (held.holds(range.least) && held.holds(range.most)) return;
  refuse(node, type,
         fmt::format("it may be {}, and that type holds only {}..{}",
                     spec::spelled(held.holds(range.most) ? range.least : range.most),
                     spec::spelled(held.least), spec::spelled(held.most)));
}

/// Whether a later value of the row has exactly `value` items, rows or letters.
bool is_a_length(const Node& value, const Node& row) {
  return value.field != nullptr && std::any_of(row.parts.begin(), row.parts.end(), [&](auto& list) {
           return list.count != nullptr && list.count->kind == spec::Expression::Kind::name &&
                  &row.whole->spec->fields[list.count->slot] == value.field &&
                  value.field->kind == spec::Field::Kind::number;
         });
}

std::string names_in(const Node& row, bool with_lengths = true) {
  std::vector<std::string_view> names;
  for (const Node& value : row.parts) {
    if (!with_lengths && is_a_length(value, row)) continue;
    names.push_back(value.field != nullptr ? value.field->name : value.text);
  }
  return fmt::format("({})", fmt::join(names, ", "));
}

/// Whether any line that the row could have chosen starts with `word`.
bool may_start_with(const Node& row, std::string_view word) {
  for (const spec::Step& step : *row.block) {
    const auto* const choice = std::get_if<spec::Choice>(&step.what);
    if (choice == nullptr) continue;
    return std::any_of(choice->lines.begin(), choice->lines.end(),
                       [&](const spec::Block& line) { return Node::leading_word(line) == word; });
  }
  return false;
}

}  // namespace

Value Value::unwrapped(TypeName type) const {
  if (node_->kind != Node::Kind::row) return *this;
  const Node* only = nullptr;
  spread(&only, 1, type);
  return Value(*only);
}

Int Value::integer(Int least, Int most, TypeName type) const {
  const auto [node, index] = unwrapped(type);
  const Item& item = item_in(*node, index, spec::Field::Kind::number, type);
  if (node->field->places() > 0) refuse(*node, type, description_of(*node, true));
  require_within(*node, {least, most}, type);
  return item.number;
}

long double Value::real(int digits, TypeName type) const {
  const auto [node, index] = unwrapped(type);
  const Item& item = item_in(*node, index, spec::Field::Kind::number, type);
  const int places = node->field->places();
  if (places == 0) require_within(*node, {-(Int{1} << digits), Int{1} << digits}, type);
  return static_cast<long double>(item.number) /
         static_cast<long double>(spec::power_of_ten(places));
}

std::string_view Value::string(TypeName type) const {
  const auto [node, index] = unwrapped(type);
  return item_in(*node, index, spec::Field::Kind::string, type).letters;
}

char Value::letter(TypeName type) const {
  const Node& node = *unwrapped(type).node_;
  if (node.field == nullptr || node.field->kind != spec::Field::Kind::string) {
    return static_cast<char>(integer(lowest_of<char>(), highest_of<char>(), type));
  }
  const spec::Range& lengths = node.field->widest;
  if (lengths.least != 1 || lengths.most != 1) refuse(node, type, "it is not always one letter");
  return string(type)[0];
}

Input Value::row(TypeName type) const {
  if (node_->kind != Node::Kind::row) refuse(*node_, type, "it is no row of a repeat");
  return Input({node_->whole->shared_from_this(), node_});
}

std::size_t Value::size(TypeName type) const {
  if (node_->kind == Node::Kind::single || index_ >= 0) {
    refuse(*node_, type, description_of(*node_, true));
  }
  return node_->kind == Node::Kind::array ? node_->items.size() : node_->parts.size();
}

Value Value::item(std::size_t index) const {
  return node_->kind == Node::Kind::array ? Value(*node_, static_cast<std::ptrdiff_t>(index))
                                          : Value(node_->parts[index]);
}

void Value::spread(const Node** values, std::size_t count, TypeName type) const {
  const Node& row = *node_;
  if (row.kind != Node::Kind::row) refuse(row, type, description_of(row, index_ >= 0));
  if (row.chosen != nullptr) {
    refuse(row, type, "it has a choice of lines, so take a flipcheck::Input");
  }
  std::size_t taken = 0;
  for (const Node& value : row.parts) {
    if (count < row.parts.size() && is_a_length(value, row)) continue;
    if (taken < count) values[taken] = &value;
    ++taken;
  }
  if (taken == count) return;
  const std::string all = names_in(row);
  const std::string fewer = names_in(row, /*with_lengths=*/false);
  refuse(row, type, "it has the values " + all + (fewer == all ? "" : ", or just " + fewer));
}

}  // namespace flipcheck::check

namespace flipcheck {

check::Value Input::operator[](std::string_view name) const {
  for (const check::Node& value : row_->parts) {
    if (value.field != nullptr && value.field->name == name) return check::Value(value);
  }
  const std::string_view word = row_->word();
  throw check::Misfit(fmt::format("there is no value \"{}\" in {}, which has {}", name,
                                  word.empty() ? row_->text : word, check::names_in(*row_)));
}

check::Value Input::repeat(int which) const {
  int passed = 0;
  for (const check::Node& value : row_->parts) {
    if (value.kind == check::Node::Kind::repeat && passed++ == which) return check::Value(value);
  }
  throw check::Misfit(fmt::format("rows({}) is not in {}, which has {}", which, row_->text,
                                  counted(passed, "repeat")));
}

bool Input::is(std::string_view word) const {
  // A misspelt word would leave an operation untested, and both sides would still agree.
  if (!check::may_start_with(*row_, word)) {
    throw check::Misfit(
        fmt::format("no line of a choice in {} starts with \"{}\"", row_->text, word));
  }
  return row_->word() == word;
}

}  // namespace flipcheck
