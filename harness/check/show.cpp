// Inputs and results as a person reads them.
#include <fmt/format.h>

#include <flipcheck/detail/show.hpp>
#include <span>

#include "harness/base/text.hpp"
#include "harness/check/node.hpp"

namespace flipcheck::check {
namespace {

/// A list is cut short after so many items or rows. The saved input has them all.
constexpr std::size_t kMostShown = 40;

std::string shown_item(const spec::Field& field, const Item& item) {
  if (field.kind != spec::Field::Kind::string) return spec::spelled(item.number, field.places());
  if (item.letters.size() <= 5 * kMostShown) return fmt::format("\"{}\"", item.letters);
  return fmt::format("\"{}...\" ({})", item.letters.substr(0, 5 * kMostShown),
                     counted(item.letters.size(), "letter"));
}

std::string shown_field(const Node& node) {
  if (node.kind == Node::Kind::single) return shown_item(*node.field, node.single);
  std::string text = "[";
  for (const Item& item : std::span(node.items).first(std::min(node.items.size(), kMostShown))) {
    text += (text.size() > 1 ? ", " : "") + shown_item(*node.field, item);
  }
  if (node.items.size() <= kMostShown) return text + "]";
  return fmt::format("{}, ...] ({})", text, counted(node.items.size(), "item"));
}

/// The values of the whole input get a line each, and those of a row share one.
std::string shown_row(const Node& row, std::string_view separator) {
  std::string text(row.word());
  for (const Node& value : row.parts) {
    const bool starts_line = text.empty() || text.ends_with('\n');
    if (value.kind != Node::Kind::repeat) {
      if (!starts_line) text += text == row.word() ? " " : separator;
      text += value.field->name + " = " + shown_field(value);
      continue;
    }
    text += fmt::format("{}{}:\n", starts_line ? "" : "\n", value.text);
    for (std::size_t at = 0; at < std::min(value.parts.size(), kMostShown); ++at) {
      text += indented(shown_row(value.parts[at], ", "));
    }
    if (value.parts.size() > kMostShown) {
      text += fmt::format("  ... ({})\n", counted(value.parts.size(), "row"));
    }
  }
  return text.ends_with('\n') ? text : text + '\n';
}

}  // namespace

void show_integer(std::ostream& out, Int number) { out << fmt::format("{}", number); }
void show_integer(std::ostream& out, Unsigned number) { out << fmt::format("{}", number); }
void show_real(std::ostream& out, double number) { out << fmt::format("{}", number); }

void show_string(std::ostream& out, std::string_view text, char quote) {
  out << quote << replaced(printable(text), "\n", "\\n") << quote;
}

}  // namespace flipcheck::check

namespace flipcheck {

std::ostream& operator<<(std::ostream& out, const Input& input) {
  const check::Node& row = *input.row_;
  return out << trimmed(check::shown_row(row, &row == &row.whole->root ? "\n" : ", "));
}

}  // namespace flipcheck
