// Comparisons, and limits on sums.
#include <utility>

#include "harness/spec/misreadings.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

constexpr std::string_view kSumExample = "t=1..1e4; t*{ n=1..2e5 }; sum(n)<=2e5";

/// The slot after which the term is known, each time round.
int anchor_of(const Parsing& parsing, const Sum& sum) {
  const Spec& spec = parsing.spec;
  const SlotSet names = sum.term.names();
  const int anchor = last_of(names);
  if (anchor < parsing.block_start || spec.fields[anchor].is_vertex) {
    spec.fail(sum.place, "a sum needs a name from its own block, or a repeat in it", kSumExample);
  }
  for (int slot = 0; slot < anchor; ++slot) {
    if (!names[slot] || anchor < spec.fields[slot].scope_end) continue;
    spec.fail(sum.place, "a sum cannot join names from separate repeats or lines", kSumExample);
  }
  if (last_of(sum.most.names()) >= anchor) {
    spec.fail(sum.place, "a sum's limit must be known before its terms", kSumExample);
  }
  if (sum.term.range(spec.widest).least < 0) {
    spec.fail(sum.place, "a sum's terms must never be below 0", kSumExample);
  }
  return anchor;
}

void parse_sum(Parsing& parsing, std::size_t place, Block& block) {
  Scanner& in = parsing.in;
  Expression term = parse_term(parsing);
  in.expect(")", kSumExample);
  const bool strict = !in.takes("<=");
  if (strict) in.expect("<", kSumExample);
  Expression most = parse_expression(parsing);
  align(term, most);
  if (strict) most = most - constant(1, most.places);

  Sum sum{parsing.next_slot(), term, most, in.since(place), place};
  const int anchor = anchor_of(parsing, sum);
  parsing.spec.fields[anchor].sums.push_back(static_cast<int>(parsing.spec.sums.size()));
  add_step(block, SumEnd{parsing.declare({.kind = Field::Kind::tally, .place = place})});
  parsing.spec.sums.push_back(std::move(sum));
}

/// Whether it is sum(...)<=LIMIT, which may add up over repeats. Any other sum is of one array.
bool limits_a_sum(const Parsing& parsing, const Chain& chain) {
  const std::string& first = chain.links[0][0].text;
  Scanner end = chain.end;
  if (!first.starts_with("sum(") || !chain.signs[0].sign.starts_with('<') || end.takes_word("or")) {
    return false;
  }
  // A limit that comes after the array is a plain condition on that later number.
  const std::optional<int> array = parsing.find(first.substr(4, first.size() - 5));
  for (const std::string_view name : names_in(chain.links[1][0].text)) {
    if (array && parsing.find(name) > array) return false;
  }
  int depth = 0;
  const auto closing = std::find_if(first.begin(), first.end(), [&](char c) {
    depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
    return c == ')' && depth == 0;
  });
  return first.end() - closing <= 1;
}

/// Returns a condition for each two neighbours of the chain, but for those that are in a range.
std::vector<Condition> comparisons_in(Parsing& parsing, const Chain& chain) {
  std::vector<Condition> conditions;
  for (std::size_t at = 0; at < chain.signs.size(); ++at) {
    for (const Term& left : chain.links[at]) {
      for (const Term& right : chain.links[at + 1]) {
        if (parsing.limits_taken.contains({left.place, right.place})) continue;
        Condition condition{value_of(parsing, left), chain.signs[at].relation,
                            value_of(parsing, right),
                            left.text + std::string(chain.signs[at].sign) + right.text, left.place};
        align(condition.left, condition.right);
        if (chain.signs[at].swapped) std::swap(condition.left, condition.right);
        conditions.push_back(std::move(condition));
      }
    }
  }
  return conditions;
}

std::vector<Condition> conditions_in(Parsing& parsing, const std::vector<Chain>& alternatives) {
  if (alternatives.size() == 1) return comparisons_in(parsing, alternatives[0]);
  const std::size_t place = alternatives[0].place();
  Condition any{
      .relation = Condition::Relation::any, .text = parsing.in.since(place), .place = place};
  for (const Chain& chain : alternatives) {
    any.parts.push_back(
        {.relation = Condition::Relation::all, .parts = comparisons_in(parsing, chain)});
  }
  return {std::move(any)};
}

/// Finds the string of the first count(s,...) in the text, or else the array of the first a[i].
std::optional<int> subject_of(const Parsing& parsing, std::string_view text) {
  if (const std::size_t call = text.find("count("); call != std::string_view::npos) {
    const std::vector<std::string_view> names = names_in(text.substr(call));
    if (!names.empty()) return parsing.find(names[0]);
  }
  for (const std::string_view name : names_in(text)) {
    const std::optional<int> slot = parsing.find(name_of_item(name));
    if (!parsing.find(name) && slot && parsing.spec.fields[*slot].count) return slot;
  }
  return std::nullopt;
}

/// Gives the field each condition that is about its items or its letters, and returns the others.
std::vector<Condition> add_rules(Parsing& parsing, int slot,
                                 const std::vector<Chain>& alternatives) {
  std::vector<Field>& fields = parsing.spec.fields;
  const bool is_array = fields[slot].count.has_value();
  Counter items{fields[slot].count.value_or(Expression()), fields[slot].index_slot};
  Counter* const outer = std::exchange(parsing.counter, is_array ? &items : parsing.counter);
  parsing.subject = slot;
  std::vector<Condition> conditions = conditions_in(parsing, alternatives);
  parsing.subject.reset();
  parsing.counter = outer;

  Field& field = fields[slot];
  field.index_slot = items.slot;
  std::vector<Condition> others;
  for (Condition& condition : conditions) {
    SlotSet names = condition.names();
    for (const std::optional<int>& own : {field.item_slot, field.index_slot, field.count_slot}) {
      if (own) names.reset(*own);
    }
    const bool is_rule = names != condition.names();
    // A string's length is known before its letters, but an array's sum only after its items.
    if (!is_array) names.reset(slot);
    if (is_rule && (last_of(names) >= slot || slot < parsing.block_start)) {
      parsing.spec.fail(condition.place,
                        "this condition must be in the block of " + field.name +
                            ", and name only what comes before it",
                        "k=1..9; a[n]=1..99 a[i]%k==0");
    }
    (is_rule ? field.rules : others).push_back(std::move(condition));
  }
  return others;
}

}  // namespace

void parse_condition(Parsing& parsing, Block& block) {
  Scanner& in = parsing.in;
  const std::size_t place = in.place();
  std::vector<Chain> alternatives{chain_at(in)};
  if (limits_a_sum(parsing, alternatives[0]) && in.takes("sum(")) {
    return parse_sum(parsing, place, block);
  }
  for (in = alternatives[0].end; in.takes_word("or"); in = alternatives.back().end) {
    alternatives.push_back(chain_at(in));
    if (alternatives.back().signs.empty()) in.expected("a comparison", "x!=1 or y!=1");
  }
  refuse_grouped_digits(parsing);
  if (alternatives.size() == 1) declare_names(parsing, alternatives[0], block);
  const std::optional<int> subject = subject_of(parsing, in.since(place));
  for (Condition& condition : subject ? add_rules(parsing, *subject, alternatives)
                                      : conditions_in(parsing, alternatives)) {
    add_step(block, std::move(condition));
  }
  // These are the array's words in `a[n] 1<=a[i]<=9 distinct`.
  if (subject && *subject >= parsing.block_start) {
    parse_qualities(parsing, parsing.spec.fields[*subject]);
  }
}

}  // namespace flipcheck::spec
