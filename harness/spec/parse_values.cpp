// What narrows a field within its range: a set, `prime`, and the words for an order.
#include <algorithm>
#include <set>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/spec/items.hpp"
#include "harness/spec/misreadings.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

constexpr std::string_view kSetExample = "a[n]={-1,1}, or s={Alice,Bob}";

constexpr Order kOrders[]{{"sorted", true, false, false},
                          {"distinct", false, false, true},
                          {"increasing", true, false, true},
                          {"decreasing", true, true, true},
                          {"strictly increasing", true, false, true},
                          {"strictly decreasing", true, true, true},
                          {"non-decreasing", true, false, false},
                          {"nondecreasing", true, false, false},
                          {"non-increasing", true, true, false},
                          {"nonincreasing", true, true, false}};

/// Reads up to the closing brace. A word keeps its quotes, and a # is no comment here.
std::vector<Term> take_members(Scanner& in) {
  std::vector<Term> members;
  do {
    while (in.next() == ' ') in.skip();
    const Scanner start = in;
    const std::size_t place = in.offset();
    const bool is_quoted = in.next() == '"';
    const std::string_view ends = is_quoted ? "\"" : ",}";
    in.skip(is_quoted ? 1 : 0);
    while (in.next() > ' ' && in.next() <= '~' && ends.find(in.next()) == std::string_view::npos) {
      in.skip();
    }
    if (in.offset() == place + (is_quoted ? 1 : 0)) in.expected("a number or a word", kSetExample);
    if (is_quoted) in.expect("\"", kSetExample);
    members.push_back({start, place, in.since(place)});
  } while (in.takes(","));
  in.expect("}", kSetExample);
  return members;
}

/// A program would not print 007, so that is a word.
bool is_numeral(const Term& member) {
  const std::string_view digits =
      std::string_view(member.text).substr(member.text[0] == '-' ? 1 : 0);
  return !digits.empty() && is_digit(digits[0]) &&
         !(digits[0] == '0' && digits.size() > 1 && is_digit(digits[1])) &&
         digits.find_first_not_of("0123456789.e^*+-<") == std::string_view::npos;
}

void set_numbers(Parsing& parsing, const std::vector<Term>& members, Field& field) {
  std::vector<Expression> values;
  Expression finest = constant(0);
  for (const Term& member : members) {
    values.push_back(value_of(parsing, member));
    if (values.back().kind != Expression::Kind::constant) {
      parsing.spec.fail(member.place, "a set holds plain numbers or words", kSetExample);
    }
    finest.places = std::max(finest.places, values.back().places);
  }
  for (Expression& value : values) {
    align(value, finest);
    field.members.push_back(value.value);
  }
  std::sort(field.members.begin(), field.members.end());
  field.members.erase(std::unique(field.members.begin(), field.members.end()), field.members.end());
  field.least.places = finest.places;
}

void set_words(const std::vector<Term>& members, Field& field) {
  std::set<std::pair<std::size_t, std::string>> words;
  std::set<char> letters;
  for (const Term& member : members) {
    const std::string& text = member.text;
    const std::string word = text[0] == '"' ? text.substr(1, text.size() - 2) : text;
    words.emplace(word.size(), word);
    letters.insert(word.begin(), word.end());
  }
  for (const auto& [length, word] : words) {
    field.members.push_back(length);
    field.words.push_back(word);
  }
  field.kind = Field::Kind::string;
  field.initials = field.letters = {letters.begin(), letters.end()};
}

}  // namespace

void parse_set(Parsing& parsing, Field& field) {
  parsing.in.expect("{", kSetExample);
  const std::vector<Term> members = take_members(parsing.in);
  refuse_range_as_member(parsing, members);
  if (std::all_of(members.begin(), members.end(), is_numeral)) {
    set_numbers(parsing, members, field);
  } else {
    set_words(members, field);
  }
  field.most = constant(field.members.back(), field.places());
  field.least = constant(field.members.front(), field.places());
}

void keep_to_primes(const Parsing& parsing, Field& field) {
  const Range range = common_part(field.range(parsing.spec.widest), {2, kInfinity});
  if (field.kind != Field::Kind::number || field.places() > 0 || range.most > UINT64_MAX) {
    parsing.spec.fail(field.place, "only a whole number below 2^64 can be prime", "p=2..1e9 prime");
  }
  field.prime = true;
  const auto narrow = [&](Expression& bound, From from) {
    const auto prime = first_open(field, range, from, [](const Range& /*part*/) { return true; });
    if (!prime) {
      parsing.spec.fail(field.place, field.name + " cannot be met: its range has no prime");
    }
    if (bound.kind == Expression::Kind::constant) bound = constant(*prime);
  };
  narrow(field.least, From::least);
  narrow(field.most, From::most);
}

void parse_qualities(Parsing& parsing, Field& field) {
  Scanner& in = parsing.in;
  while (true) {
    const std::size_t place = in.place();
    if (Scanner ahead = in; ahead.takes_word("prime") && !ahead.sees("=") && ahead.next() != '[') {
      in.takes("prime");
      keep_to_primes(parsing, field);
      field.text += " prime";
      continue;
    }
    const std::optional<Order> order = take_order(in);
    if (!order) return;
    if (!field.count || field.parents || field.kind == Field::Kind::string) {
      parsing.spec.fail(place, "only an array of numbers, or a repeat, can be " + in.since(place),
                        "a[n]=1..1e9 sorted distinct, or n*{ x=1..9 y=1..9 } distinct(x)");
    }
    if (field.sorted && order->sorted && field.descending != order->descending) {
      parsing.spec.fail(place, "the array has the opposite order already",
                        "a[n]=1..9 decreasing, or non-increasing if items may be equal");
    }
    field.text += " " + in.since(place);
    field.sorted = field.sorted || order->sorted;
    field.descending = field.descending || order->descending;
    field.distinct = field.distinct || order->distinct;
  }
}

std::optional<Order> take_order(Scanner& in) {
  for (const Order& order : kOrders) {
    Scanner ahead = in;
    // A field may have such a name.
    if (!ahead.takes_word(order.word) || ahead.sees("=") || ahead.next() == '[') continue;
    in.takes(order.word);
    return order;
  }
  return std::nullopt;
}

}  // namespace flipcheck::spec
