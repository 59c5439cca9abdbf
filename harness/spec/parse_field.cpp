// What has a name: numbers, strings and arrays.
#include <fmt/format.h>

#include <set>
#include <utility>

#include "harness/spec/misreadings.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

/// A sum of as many such numbers as an input can hold is still below kInfinity.
constexpr int kLargestExponent = 28;

char parse_letter(Scanner& in) {
  if (in.next() == '\\') {
    in.skip();
    if (is_in_name(in.next())) in.expected("a sign after the backslash", R"(s=[0-9\]\-]{1,9})");
  }
  const char letter = in.next();
  if (letter <= ' ' || letter > '~') {
    in.expected("\"]\" or a visible ASCII character, which a space is not", "s=[a-z]{1,100}");
  }
  in.skip();
  return letter;
}

/// `A-z` and `1-n` would take in the signs that lie between their ends in ASCII.
bool is_range_of_letters(char first, char last) {
  const auto within = [&](char least, char most) { return least <= first && last <= most; };
  return first <= last &&
         (within('0', '9') || within('a', 'z') || within('A', 'Z') || first == '!');
}

void parse_string(Parsing& parsing, Field& field) {
  Scanner& in = parsing.in;
  field.kind = Field::Kind::string;
  field.initials = field.letters = parse_letters(parsing);
  const bool has_initial = in.next() == '[';
  if (has_initial) field.letters = parse_letters(parsing);
  field.least = field.most = constant(1);
  if (in.takes("{")) {
    field.least = parse_count(parsing);
    field.is_exact = !in.takes(",") && !in.takes("..");
    field.most = field.is_exact ? field.least : parse_count(parsing);
    in.expect("}", "s=[a-z]{1,100}");
  } else if (has_limits(parsing, field)) {
    if (in.next() == '+' || in.next() == '*') in.skip();
    field.text = in.since(field.place);
    take_limits(parsing, field);
    if (field.places() > 0) parsing.spec.fail(field.place, "a length must be a whole number");
    field.least = combined(Expression::Kind::max, field.least, constant(has_initial ? 1 : 0));
    return;
  } else if (in.next() == '+' || in.next() == '*') {
    in.expected("the limits of its length", "s=[a-z]{1,100}");
  }
  field.least = combined(Expression::Kind::max, field.least, constant(0));
  if (!has_initial) return;
  field.least = field.least + constant(1);
  field.most = field.most + constant(1);
}

void parse_labelled(Parsing& parsing, Field& field) {
  const Labels labels = parse_labels(parsing);
  parsing.in.expect(")", "p=perm(n), or p=parents(0..n-1)");
  field.least = constant(labels.first);
  field.most = labels.last;
  field.count = field.parents ? labels.count - constant(1) : labels.count;
  field.distinct = field.permutation = !field.parents;
}

void parse_bounds(Parsing& parsing, Field& field) {
  Scanner& in = parsing.in;
  const std::size_t place = in.place();
  field.least = parse_expression(parsing);
  field.is_exact = !in.takes("..");
  if (field.is_exact) refuse_range_as_arithmetic(parsing, field.least, place);
  field.most = field.is_exact ? field.least : parse_expression(parsing);
  align(field.least, field.most);
  refuse_grouped_digits(parsing);
}

/// Reads what follows the name and its count.
void parse_range(Parsing& parsing, Field& field) {
  Scanner& in = parsing.in;
  if (!in.sees("=") && !in.sees("[") && has_limits(parsing, field)) {
    if (field.count) field.text = in.since(field.place);
    return take_limits(parsing, field);
  }
  in.expect("=", in.sees("[") ? "n*{ a[m]=0..9 }, for n lines of m numbers"
                              : "a[n]=1..1e9, or a[n] 1<=a[i]<=1e9");
  field.parents = !field.count && in.takes("parents(");
  if (field.parents || (!field.count && in.takes("perm("))) {
    parse_labelled(parsing, field);
  } else if (in.sees("[")) {
    parse_string(parsing, field);
  } else if (in.sees("{")) {
    parse_set(parsing, field);
  } else {
    parse_bounds(parsing, field);
  }
}

}  // namespace

std::optional<int> Parsing::find(std::string_view name) const {
  for (int slot = 0; slot < next_slot() && !name.empty(); ++slot) {
    if (spec.fields[slot].name == name && spec.fields[slot].scope_end == kMostSlots) return slot;
  }
  return std::nullopt;
}

int Parsing::declare(Field field) {
  if (next_slot() == kMostSlots - 1) spec.fail(field.place, "the spec has too many names");
  refuse_item_as_name(*this, field.name, field.place);
  field.widest = field.range(spec.widest);
  if (field.widest.empty()) {
    spec.fail(field.place, field.text + " cannot be met: its range is empty", "n=1..100");
  }
  if (std::max(-field.widest.least, field.widest.most) > power_of_ten(kLargestExponent)) {
    spec.fail(field.place,
              fmt::format("a bound may be at most 1e{}, decimals included", kLargestExponent),
              "x=[1-9][0-9]{0,99}, for a longer number");
  }
  if (field.kind == Field::Kind::number) {
    field.width += static_cast<int>(std::max(spelled(field.widest.least, field.places()).size(),
                                             spelled(field.widest.most, field.places()).size()));
  }
  spec.widest.push_back(field.total(spec.widest));
  spec.fields.push_back(std::move(field));
  return next_slot() - 1;
}

int Parsing::declare_tally(std::string name, Expression least, Expression most) {
  return declare({.kind = Field::Kind::tally,
                  .name = std::move(name),
                  .place = in.offset(),
                  .least = std::move(least),
                  .most = std::move(most),
                  .scope_end = 0});
}

void Parsing::close_scope(int first_slot) {
  for (int slot = first_slot; slot < next_slot(); ++slot) {
    spec.fields[slot].scope_end = std::min(spec.fields[slot].scope_end, next_slot());
  }
}

std::string parse_letters(Parsing& parsing) {
  refuse_list_as_letters(parsing);
  Scanner& in = parsing.in;
  const std::size_t place = in.place();
  in.skip();
  if (in.next() == ']' || in.next() == '^') {
    in.expected("the characters that may appear", R"(s=[a-z]{1,100} c=[\^v<>])");
  }
  std::set<char> letters;
  while (in.next() != ']') {
    const char first = parse_letter(in);
    const bool is_range = in.next() == '-' && in.next(1) != ']';
    if (is_range) in.skip();
    const char last = is_range ? parse_letter(in) : first;
    if (is_range && !is_range_of_letters(first, last)) {
      parsing.spec.fail(place, fmt::format("{}-{} is no range of letters or digits", first, last),
                        "s=[a-z0-9]{1,100} op=[+*/-] any=[!-~], or x=1..n for a number");
    }
    for (char letter = first; letter <= last; ++letter) letters.insert(letter);
  }
  in.skip();
  return {letters.begin(), letters.end()};
}

Labels parse_labels(Parsing& parsing) {
  const std::size_t place = parsing.in.place();
  const Expression first = parse_count(parsing);
  if (!parsing.in.takes("..")) return {1, first, first};
  if (first.kind != Expression::Kind::constant || (first.value != 0 && first.value != 1)) {
    parsing.spec.fail(place, "expected the numbering to start at 0 or 1", "tree(0..n-1)");
  }
  const Expression last = parse_count(parsing);
  return {first.value, last, last + constant(1 - first.value)};
}

int parse_field(Parsing& parsing) {
  Scanner& in = parsing.in;
  Field field{.place = in.place()};
  field.name = in.name();
  if (parsing.find(field.name)) {
    parsing.spec.fail(field.place, field.name + " has a range already. Choose another name",
                      "n=1..9 m=1..9, or n==m for a condition");
  }
  if (in.takes("[")) {
    refuse_index_as_count(parsing);
    field.count = parse_count(parsing);
    in.expect("]", "a[n]=1..1e9");
  }
  Counter items{field.count.value_or(Expression())};
  Counter* const outer = std::exchange(parsing.counter, field.count ? &items : parsing.counter);
  parse_range(parsing, field);
  parsing.counter = outer;
  field.index_slot = items.slot;
  if (field.text.empty()) field.text = in.since(field.place);
  parse_qualities(parsing, field);
  return parsing.declare(std::move(field));
}

}  // namespace flipcheck::spec
