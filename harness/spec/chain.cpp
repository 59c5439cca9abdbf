#include "harness/spec/chain.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/base/text.hpp"

namespace flipcheck::spec {
namespace {

constexpr Comparator kComparators[]{
    {"<=", Condition::Relation::at_most}, {">=", Condition::Relation::at_most, true},
    {"<", Condition::Relation::below},    {">", Condition::Relation::below, true},
    {"!=", Condition::Relation::unequal}, {"==", Condition::Relation::equal},
    {"=", Condition::Relation::equal}};

std::optional<Comparator> take_comparator(Scanner& in) {
  for (const Comparator& comparator : kComparators) {
    if (in.takes(comparator.sign)) return comparator;
  }
  return std::nullopt;
}

/// Skips one character, or all of a quoted word, a string's letters or a set.
void skip_other(Scanner& in) {
  const bool is_set = in.takes("=");
  if (is_set && !in.sees("{")) return;
  const std::size_t kind = std::string_view("\"[{").find(in.peek());
  if (kind < 2 || is_set) {
    for (in.skip(); in.next() >= ' ' && in.next() != "\"]}"[kind]; in.skip()) {
      if (kind == 1 && in.next() == '\\' && in.next(1) != '\0') in.skip();
    }
  }
  if (!in.rest().empty()) in.skip();
}

/// False if there is none.
bool skip_operand(Scanner& in) {
  while (in.sees("-")) in.skip();
  if (const std::size_t bars = in.bars_ahead()) {
    in.skip(bars);
    return true;
  }
  const auto sees_part = [&] {
    return is_in_name(in.next()) || (in.next() == '.' && is_digit(in.next(1)));
  };
  const bool has_name = sees_part();
  while (sees_part()) in.skip();
  if (in.next() != '(' && in.next() != (has_name ? '[' : '{')) return has_name;
  for (int depth = 0; in.next() != '\0';) {
    // The letters of count(s,[(]) may be brackets themselves.
    if (Scanner letters = in; letters.takes(",") && letters.sees("[")) {
      skip_other(letters);
      in = letters;
      continue;
    }
    depth += contains("([{", std::string(1, in.next())) ? 1 : 0;
    depth -= contains(")]}", std::string(1, in.next())) ? 1 : 0;
    in.skip();
    if (depth == 0) break;
  }
  return true;
}

Term take_term(Scanner& in) {
  const std::size_t place = in.place();
  const Scanner start = std::exchange(in, past_expression(in));
  return {start, place, Scanner(in).place() == place ? "" : in.since(place)};
}

bool is_item(std::string_view text) {
  if (text.size() > 2 && text.starts_with('|') && text.ends_with('|')) {
    text = text.substr(1, text.size() - 2);
  }
  return !name_of_item(text).empty();
}

/// Adds the y of 1<=x,y<=9. In `l<r, r<n` and in `n<=9, 1<=m`, the comma parts two chains.
void take_more_names(Scanner& in, std::vector<Term>& link) {
  Scanner ahead = in;
  std::vector<Term> terms = link;
  while (is_item(terms.back().text) && ahead.takes(",")) terms.push_back(take_term(ahead));
  if (Scanner sign = ahead; !is_item(terms.back().text) || !sign.sees("<")) return;
  in = ahead;
  link = std::move(terms);
}

}  // namespace

Scanner past_expression(Scanner in) {
  Scanner end = in;
  while (skip_operand(in)) {
    end = in;
    if (in.sees_repeat() || in.sees_negative_limit()) break;
    if (in.takes("**") || in.takes("<<")) continue;
    if (std::string_view("+-*/%^").find(in.peek()) == std::string_view::npos) break;
    in.skip();
  }
  return end;
}

Chain chain_at(Scanner in) {
  // In "- x=1..9", the sign is a word of the line.
  const bool starts_with_word = in.sees("- ");
  Chain chain{{{take_term(in)}}, {}, in};
  const std::string first = chain.links[0][0].text;
  if (first.empty() || starts_with_word) return chain;
  while (const std::optional<Comparator> sign = take_comparator(in)) {
    chain.signs.push_back(*sign);
    chain.links.push_back({take_term(in)});
    if (chain.links.size() == 2 && !is_item(first)) take_more_names(in, chain.links.back());
    chain.end = in;
  }
  return chain;
}

std::vector<Chain> chains_in(const Spec& spec) {
  std::vector<Chain> chains;
  Scanner in(spec);
  for (bool follows_or = false; in.peek() != '\0';) {
    if (in.takes_word("or")) follows_or = true;
    Chain chain = chain_at(in);
    const Term first = chain.links[0][0];
    if (first.text.empty() || in.sees("{") || in.sees("- ")) {
      skip_other(in);
    } else if (!chain.signs.empty() && chain.signs[0].sign == "=" && is_letter(first.text[0]) &&
               !contains(first.text, "(")) {
      in = past_expression(in);
      chains.push_back({{{first}}, {}, in});
    } else {
      in = chain.end;
      const bool is_alternative = std::exchange(follows_or, false) || Scanner(in).takes_word("or");
      if (!chain.signs.empty() && !is_alternative) chains.push_back(std::move(chain));
    }
  }
  return chains;
}

std::string_view name_of_item(std::string_view text) {
  for (const std::string_view subscript : {"[i]", "[j]", "_i", "_j"}) {
    if (text.size() <= subscript.size() || !text.ends_with(subscript)) continue;
    text.remove_suffix(subscript.size());
    break;
  }
  const bool is_name =
      !text.empty() && !is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_in_name);
  return is_name ? text : std::string_view();
}

std::vector<std::string_view> names_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at < text.size();) {
    const auto is_at = [&](std::size_t ahead, auto kind) {
      return at + ahead < text.size() && kind(text[at + ahead]);
    };
    const bool follows_digit = at > 0 && is_digit(text[at - 1]);
    const bool is_exponent = follows_digit && contains("eE_", text.substr(at, 1)) &&
                             is_at(1, [](char c) { return !is_letter(c); });
    if (!is_in_name(text[at]) || is_digit(text[at]) || is_exponent) {
      ++at;
      continue;
    }
    const std::size_t start = at;
    while (is_at(0, is_in_name)) ++at;
    const std::string_view next = text.substr(at, 1);
    if (next == "[") at = std::min(text.find(']', at), text.size() - 1) + 1;
    if (next != "(") names.push_back(text.substr(start, at - start));
  }
  return names;
}

}  // namespace flipcheck::spec
