// Comparisons, and limits on sums.
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

constexpr std::string_view kSumExample = "t=1..1e4; t*{ n=1..2e5 }; sum(n)<=2e5";

struct ComparisonSign {
  std::string_view sign;
  Condition::Relation relation;
  bool swapped = false;
};

constexpr ComparisonSign kComparisonSigns[]{
    {"<=", Condition::Relation::at_most}, {">=", Condition::Relation::at_most, true},
    {"<", Condition::Relation::below},    {">", Condition::Relation::below, true},
    {"!=", Condition::Relation::unequal}, {"==", Condition::Relation::equal},
    {"=", Condition::Relation::equal}};

const ComparisonSign* take_comparison(Scanner& in) {
  for (const ComparisonSign& comparison : kComparisonSigns) {
    if (in.takes(comparison.sign)) return &comparison;
  }
  return nullptr;
}

int last_of(const SlotSet& slots) {
  int slot = kMostSlots - 1;
  while (slot >= 0 && !slots[slot]) --slot;
  return slot;
}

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
  if (strict && !in.takes("<")) in.expected("\"<=\"", kSumExample);
  Expression most = parse_expression(parsing);
  align(term, most);
  if (strict) most = most - constant(1, most.places);

  Sum sum{parsing.next_slot(), term, most, in.since(place), place};
  const int anchor = anchor_of(parsing, sum);
  parsing.spec.fields[anchor].sums.push_back(static_cast<int>(parsing.spec.sums.size()));
  block.push_back({SumEnd{parsing.declare({.kind = Field::Kind::tally, .place = place})}});
  parsing.spec.sums.push_back(std::move(sum));
}

}  // namespace

bool sees_condition(Scanner in) {
  Scanner end = past_expression(in);
  if (end.place() == in.place()) return false;
  // In "- x=1..9", the sign is a word of the line.
  const bool lone_equals = end.sees("=") && !end.sees("==");
  return take_comparison(end) != nullptr && !(lone_equals && in.sees("- "));
}

void parse_condition(Parsing& parsing, Block& block) {
  Scanner& in = parsing.in;
  const std::size_t start = in.place();
  if (in.takes("sum(")) return parse_sum(parsing, start, block);
  std::size_t place = start;
  Expression left = parse_expression(parsing);
  while (const ComparisonSign* const comparison = take_comparison(in)) {
    const std::size_t middle = in.place();
    Expression right = parse_expression(parsing);
    Condition condition{left, comparison->relation, right, in.since(place), place};
    align(condition.left, condition.right);
    if (comparison->swapped) std::swap(condition.left, condition.right);
    block.push_back({std::move(condition)});
    left = std::move(right);
    place = middle;
  }
  if (place == start) in.expected("a comparison", "l<r");
}

}  // namespace flipcheck::spec
