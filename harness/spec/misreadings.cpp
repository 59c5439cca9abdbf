#include "harness/spec/misreadings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "harness/base/text.hpp"

namespace flipcheck::spec {
namespace {

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

/// Finds a minus sign that has an operand before it and no brackets around it.
std::size_t subtraction_in(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
    const bool in_exponent = at >= 2 && text[at - 1] == 'e' && is_digit(text[at - 2]);
    if (text[at] == '-' && at > 0 && depth == 0 && !in_exponent) return at;
  }
  return std::string_view::npos;
}

/// Whether a difference would make sense as a range: `1-n` rises from a number, and `l-n` from a
/// name to what bounds that name. With every name at its highest, neither is above zero.
bool rises(const Spec& spec, const Expression& difference) {
  Slots highest;
  for (const Range& range : spec.widest) highest.push_back(only(range.most));
  const Expression* low = &difference;
  while (!low->operands.empty()) low = low->operands.data();
  if (low->kind == Expression::Kind::constant) return difference(highest) < 0;
  const Field& field = spec.fields[low->slot];
  return difference(highest) <= 0 && field.widest.size() > 2 &&
         field.most.names() == difference.names().reset(low->slot);
}

/// Returns the text between the brackets, less the signs that a backslash marks as meant.
std::string unescaped_letters(std::string_view rest) {
  std::string letters;
  for (std::size_t at = 1; at < rest.size() && rest[at] != ']' && rest[at] != '\n'; ++at) {
    letters += rest[at];
    if (rest[at] == '\\') ++at;
  }
  return letters;
}

/// Tells `1-100` and `-5-9` from the digits `1-9` and `02-9`.
bool is_dashed_interval(std::string_view letters) {
  const std::size_t dash = letters.find('-', 1);
  if (dash == std::string_view::npos) return false;
  const std::string_view low = letters.substr(0, dash);
  const std::string_view high = letters.substr(dash + 1);
  return has_only(low, "-0123456789e^*") && is_digit(low.back()) && !high.empty() &&
         has_only(high, "0123456789e^*+") && is_digit(high.front()) && is_digit(high.back()) &&
         (low[0] == '-' || (high.size() > 1 && high.size() >= low.size()));
}

/// Whether the character at this place parts two others, or quotes one, and so is no letter.
bool is_punctuation(std::string_view letters, std::size_t at) {
  const char sign = letters[at];
  const bool comes_again = letters.find(sign, at + 1) != std::string_view::npos;
  if (contains(".,|/;:'\"", {&sign, 1}) && comes_again) return true;
  if (at == 0 || at + 1 == letters.size()) return false;
  const char left = letters[at - 1];
  const char right = letters[at + 1];
  const bool is_middle = letters.size() == 3;
  if (sign == ',' || sign == '|') {
    return is_middle || right == ' ' ||
           (is_in_name(left) && (is_in_name(right) || (right == '-' && is_digit(letters.back()))));
  }
  if (sign == '/' || sign == '~') return is_in_name(left) && is_in_name(right);
  if (sign != ':' && sign != ';') return false;
  return is_in_name(left) && is_in_name(right) &&
         (is_middle || has_only(letters, "-0123456789e:;"));
}

/// Returns the number that ends a line, if one does.
const Field* last_number(const Spec& spec, const Block& line) {
  const auto last = std::find_if(line.rbegin(), line.rend(), [](const Step& step) {
    return !std::holds_alternative<LineEnd>(step.what);
  });
  const auto* const at = last == line.rend() ? nullptr : std::get_if<FieldAt>(&last->what);
  if (at == nullptr || spec.fields[at->slot].kind != Field::Kind::number) return nullptr;
  return &spec.fields[at->slot];
}

bool is_constant(const Field& field) {
  return field.is_exact && field.least.kind == Expression::Kind::constant;
}

bool starts_with_word(const Block& line) { return std::holds_alternative<Word>(line[0].what); }

/// The second step is the line's end.
bool has_one_item(const Block& line) { return line.size() == 2; }

/// Refuses `1<=nm<=9` after n and m, and `1<=K<=9` after k.
void refuse_respelled_name(const Parsing& parsing, const Term& term) {
  const std::string name = lower_case(term.text);
  const std::vector<Field>& fields = parsing.spec.fields;
  const auto is_known = [&](const std::string& part) {
    return std::any_of(fields.begin(), fields.end(), [&](const Field& field) {
      return field.kind != Field::Kind::tally && lower_case(field.name) == part;
    });
  };
  for (std::size_t split = 1; split <= name.size(); ++split) {
    if (!is_known(name.substr(0, split))) continue;
    const bool is_other_case =
        split == name.size() && std::none_of(fields.begin(), fields.end(), [&](const Field& field) {
          return field.name == term.text;
        });
    if (!is_other_case && (split == name.size() || !is_known(name.substr(split)))) continue;
    parsing.spec.fail(
        term.place, term.text + " is a new name, so this would be one more number",
        fmt::format(
            "n*m<=1000 for a product, a name in its first spelling, or {}=1..9 for one more",
            term.text));
  }
}

}  // namespace

void refuse_range_as_arithmetic(const Parsing& parsing, const Expression& value,
                                std::size_t place) {
  const std::string text = parsing.in.since(place);
  const std::size_t minus = subtraction_in(text);
  if (minus != std::string::npos && rises(parsing.spec, value)) {
    parsing.spec.fail(
        place, fmt::format("{} is a subtraction, and a range takes two dots", text),
        fmt::format("{}..{} for the range, or ({}) for the difference",
                    trimmed(text.substr(0, minus)), trimmed(text.substr(minus + 1)), text));
  }
  if (contains(text, "/") && has_only(text, "-0123456789/ ")) {
    parsing.spec.fail(place, fmt::format("{} is a division, and a range takes two dots", text),
                      fmt::format("0..1 for a range, {{{}}} for a set, or ({}) for the quotient",
                                  replaced(text, "/", ","), text));
  }
}

void refuse_list_as_letters(const Parsing& parsing) {
  Scanner in = parsing.in;
  const std::size_t place = in.place();
  const std::string letters = unescaped_letters(in.rest());
  constexpr std::string_view kForms =
      "x=1..100 for a number, s=[01]{n} or s=[a-z]{n} for a string, and {-1,1} or {YES,NO} for a "
      "set";
  if (is_dashed_interval(letters)) {
    parsing.spec.fail(place, "brackets hold a string's letters, and a range takes two dots",
                      kForms);
  }
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (!is_punctuation(letters, at)) continue;
    parsing.spec.fail(place,
                      fmt::format("brackets hold a string's letters with nothing between them, so "
                                  "{0} would be one. If it is, write \\{0}",
                                  letters[at]),
                      kForms);
  }
}

void refuse_bound_as_word(const Parsing& parsing, const Block& line) {
  Scanner in = parsing.in;
  const Field* const field = last_number(parsing.spec, line);
  if (field == nullptr || !is_constant(*field) || !is_digit(in.peek())) return;
  parsing.spec.fail(in.place(), "this would be a second value, and a range takes two dots",
                    "n=1..100 for a range, n={1,100} for a set, or n=1 \"100\" for two values");
}

void refuse_values_as_lines(const Parsing& parsing, const Block& before, std::size_t bar,
                            const Block& after) {
  const std::string_view text = parsing.spec.text;
  const std::string_view next = trimmed(text.substr(bar + 1));
  if (!starts_with_word(after) || next.starts_with('"')) return;
  const bool is_tight = text[bar - 1] != ' ' && text[bar + 1] != ' ';
  if (is_tight && starts_with_word(before) && has_one_item(before) && !has_one_item(after)) {
    parsing.spec.fail(bar, "a bar parts whole lines, so the first would be only one word",
                      "c={L,R} x=1..9, or L x=1..9 | R x=1..9, or pop | add x=1..9");
  }
  const Field* const field = last_number(parsing.spec, before);
  const std::string& word = std::get<Word>(after[0].what).text;
  if (field == nullptr || !is_digit(word.back()) || !has_only(word, "-0123456789")) return;
  // Both readings of `x=0|1` give the same lines.
  if (has_one_item(before) && has_one_item(after) && !field->count) return;
  if (is_constant(*field) || (!starts_with_word(before) && (field->count || is_tight))) {
    parsing.spec.fail(
        bar,
        fmt::format("a bar parts whole lines, so {} would not be a value of {}", word, field->name),
        fmt::format("a[n]={{-1,1}} for a set, or \"{}\" to start a line", word));
  }
}

void refuse_grouped_digits(const Parsing& parsing) {
  Scanner in = parsing.in;
  // A comma may also come before the next chain, as in 1<=n<=9,1<=m<=9.
  Scanner after = in;
  const bool has_comma = in.next() == ',' && is_digit(in.next(1)) && after.takes(",");
  if ((has_comma && (after.sees("00") || chain_at(after).signs.empty())) || in.sees("00")) {
    in.expected("a number with no commas or spaces in it",
                "n=1..200000, or n=1..2e5, or a[n]={-1,1} for a set");
  }
}

void refuse_range_as_member(const Parsing& parsing, const std::vector<Term>& members) {
  for (const Term& member : members) {
    const std::string& text = member.text;
    const bool is_range = contains(text, "..") || (text.size() > 2 && text[1] == '-');
    const std::vector<std::string_view> names = names_in(text);
    const bool has_name = std::any_of(names.begin(), names.end(), [&](std::string_view name) {
      return parsing.find(name).has_value();
    });
    // In {L,R}, a letter may well be an earlier name too.
    const bool has_number = std::any_of(members.begin(), members.end(), [](const Term& other) {
      return has_only(other.text, "-0123456789") && is_digit(other.text.back());
    });
    if (text[0] == '"' || (!is_range && members.size() > 1 && !(has_name && has_number))) continue;
    parsing.spec.fail(member.place, "a set lists plain numbers or words, with commas between them",
                      "x=1..n, s=[a-z]{n}, x=-1..n x!=0, or {\"" + text + "\"} for that very word");
  }
}

void refuse_index_as_count(const Parsing& parsing) {
  Scanner in = parsing.in;
  if (parsing.find("i") || !in.takes("i") || !in.sees("]")) return;
  parsing.spec.fail(parsing.in.offset(), "brackets after a new name hold the count of its items",
                    "a[n]=1..9, or n*{ a=1..9 }, or n*{ a[(i)]=1..9 } for a triangle");
}

void refuse_item_as_name(const Parsing& parsing, std::string_view name, std::size_t place) {
  const std::size_t mark = name.find('_');
  const auto slot =
      mark == std::string_view::npos ? std::nullopt : parsing.find(name.substr(0, mark));
  if (!slot) return;
  const Field& list = parsing.spec.fields[*slot];
  const std::string_view index = name.substr(mark + 1);
  const bool is_index =
      index.find_first_not_of("0123456789") == std::string_view::npos || parsing.find(index);
  if (!is_index || (!list.count && list.kind != Field::Kind::string)) return;
  parsing.spec.fail(place,
                    fmt::format("{} would be one more number, and no item of {}", name, list.name),
                    "a[n]=1..9 i>1 or a[i]==1, for the first item");
}

void refuse_unplaced_names(const Parsing& parsing, const std::vector<std::vector<Term>>& links) {
  const Spec& spec = parsing.spec;
  for (std::size_t link = 0; link < links.size(); ++link) {
    for (const Term& term : links[link]) {
      if (name_of_item(term.text) != term.text) {
        spec.fail(term.place, term.text + " needs its place in the input first",
                  "a[n] 1<=a[i]<=1e9, or s=[a-z] 1<=|s|<=1e5, or x |x|<=1e9");
      }
      if (term.text == "i" && contains_any(spec.text, {"[i]", "_i"})) {
        spec.fail(term.place, "i counts the items by itself, so this would be one more number",
                  "a[n] 1<=a[i]<=9, with no limits for i");
      }
      if (std::any_of(spec.fields.begin() + parsing.block_start, spec.fields.end(),
                      [&](const Field& field) {
                        return field.name == term.text && field.kind != Field::Kind::tally;
                      })) {
        spec.fail(term.place,
                  "the earlier " + term.text + " is out of reach, so this would be one more number",
                  "n*{ x 1<=x<=9 }, or x=1..9 for one more");
      }
      refuse_respelled_name(parsing, term);
    }
    if (link == 0) continue;
    // Inputs have l before r, but n before k.
    const std::string before = lower_case(links[link - 1].back().text);
    const std::string name = lower_case(links[link][0].text);
    if (name > before && name != "n" && name != "m") continue;
    spec.fail(links[link][0].place, "a chain does not say in which order the input has these names",
              "n k 1<=k<=n<=2e5");
  }
}

}  // namespace flipcheck::spec
