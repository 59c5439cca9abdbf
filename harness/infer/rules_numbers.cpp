// Rules on one number, and on how it compares with those around it.
#include <cmath>

#include "harness/infer/rules.hpp"

namespace flipcheck::infer {
namespace {

/// With so many different values, a parity that they all share is no accident.
constexpr std::size_t kManyValues = 8;

/// A problem about one list or one graph often needs two items, and few say that it takes three.
int least_count(const InferredModel& model, FieldId count) {
  const std::optional<FieldId> edges = model.edges_within(count);
  if (edges && !model.ends_range(*edges + 1)) return 2;
  const auto counts_values = [&](FieldId id) {
    const std::optional<FieldId> first = model.field(id).counts;
    return first && model.field(*first).size.count;
  };
  int lists = 0;
  for (const FieldId id : model.fields()) lists += counts_values(id) ? 1 : 0;
  const std::optional<FieldId> first = model.field(count).counts;
  if (!first) return !edges || model.field(*edges + 1).against(*edges).equal ? 1 : 2;
  return lists == 1 && counts_values(count) && !model.field(*first).is_text ? 2 : 1;
}

/// How near zero a field may go, when the samples came no nearer than `nearest`.
Real nearest_allowed(const InferredModel& model, FieldId id, Real nearest) {
  const InferredField& seen = model.field(id);
  const bool is_constant = !seen.varies();
  if (model.is_count(id)) {
    return nearest <= 3 && !is_constant ? nearest : std::min<Real>(nearest, least_count(model, id));
  }
  if (!seen.indexes.empty()) return std::min<Real>(nearest, seen.base);
  // Uniform draws leave a gap of about range / times at each end. A far wider one was meant.
  const bool by_chance = (nearest - 1) * seen.times <= 6 * (seen.high - seen.low + 1);
  const bool is_setting = is_constant && seen.place == Field::Place::single && seen.low > 0;
  if (!by_chance && !is_setting) return nearest;
  if (!seen.all_integers) return nearest >= 1 ? 1 : std::numeric_limits<Real>::min();
  if (nearest <= 3 && !is_constant) return nearest;
  // Where 1 is not known to be allowed, 2 is as short.
  return std::min<Real>(nearest,
                        seen.place == Field::Place::single && !seen.limits.empty() ? 1 : 2);
}

void propose_range(Proposals& proposals, FieldId id) {
  const InferredField& seen = proposals.model.field(id);
  const Real low = seen.low > 0 ? nearest_allowed(proposals.model, id, seen.low) : seen.low;
  const Real high = seen.high < 0 ? -nearest_allowed(proposals.model, id, -seen.high) : seen.high;
  proposals.for_each_word(id, [=](const Document& in, WordId word) {
    return in[word].is_number && in[word].number() >= low && in[word].number() <= high;
  });
  proposals.for_each_word(id, [](const Document& in, WordId word) { return in[word].units != 0; });
  // A statement may promise exactly two decimals, and a solution may count on that.
  for (const Document& sample : proposals.samples) {
    if (sample.words_of(id).empty()) continue;
    const int decimals = sample[sample.words_of(id)[0]].decimals;
    const auto as_many = [=](const Document& in, WordId word) {
      return in[word].decimals == decimals;
    };
    if (proposals.for_each_word(id, as_many)) return;
    break;
  }
  proposals.for_each_word(id,
                          [](const Document& in, WordId word) { return in[word].decimals > 0; });
}

void propose_arithmetic(Proposals& proposals, FieldId id) {
  const InferredField& seen = proposals.model.field(id);
  if (!seen.all_integers) return;
  const auto all_are = [&](auto holds) {
    proposals.for_each_word(id, [=](const Document& in, WordId word) {
      return holds(static_cast<std::int64_t>(in[word].units));
    });
  };
  const bool is_count = proposals.model.is_count(id);
  const bool several = seen.spellings.size() >= 3 && seen.times >= 12;
  if (seen.spellings.size() >= kManyValues || several) {
    for (const std::int64_t modulus : {2, 3, 4, 5, 10}) {
      all_are([=](std::int64_t number) { return number % modulus == 0; });
    }
    all_are([](std::int64_t number) { return number % 2 != 0; });
  }
  // A constant size that is odd was not picked for being round.
  if (is_count && !seen.varies() && seen.low > 5 && std::fmod(seen.low, 5) != 0) {
    all_are([](std::int64_t number) { return number % 2 != 0; });
  }
  if (several || seen.low > 100 || (is_count && seen.low >= 16)) {
    all_are([](std::int64_t number) { return number > 0 && (number & (number - 1)) == 0; });
  }
  if (seen.high > 10 && (several || (!is_count && seen.low > 100))) all_are(input::is_prime);
}

/// Whether an order between two fields could be the statement's, and not just their ranges'.
bool may_be_ordered(const InferredModel& model, FieldId id, FieldId other) {
  const InferredField& own = model.field(id);
  const InferredField& theirs = model.field(other);
  const bool overlap = own.low <= theirs.high && theirs.low <= own.high;
  if (model.is_count(id) && model.is_count(other)) {
    const auto is_inline = [&](FieldId count) {
      if (!model.field(count).counts) return false;
      const InferredField& first = model.field(*model.field(count).counts);
      return first.place != Field::Place::column &&
             (first.size.count == count || first.length == count);
    };
    // A pattern is no longer than its text.
    const bool both_inline = is_inline(id) && is_inline(other) && own.high < theirs.low;
    return both_inline || (overlap && own.varies() && theirs.varies());
  }
  const bool both_single = model.field(id).place == Field::Place::single;
  const bool k_before_n = both_single && model.is_count(id) && theirs.high <= own.low;
  const bool both_settings = both_single && !model.is_count(id) && !model.is_count(other);
  return k_before_n || both_settings || (overlap && (!model.is_count(other) || theirs.varies()));
}

/// Whether a field may equal its limit, though no sample has it do so. A 1-based index may, and so
/// may a number that never came near; but a k that varies may have to stay below n.
bool may_reach(const InferredModel& model, FieldId id, FieldId limit) {
  const InferredField& seen = model.field(id);
  if (!seen.indexes.empty()) return seen.base == 1;
  if (model.field(id).place == Field::Place::single && seen.varies()) return false;
  return !model.field(limit).varies() || seen.high < model.field(limit).low;
}

void propose_comparisons(Proposals& proposals, FieldId id) {
  const InferredModel& model = proposals.model;
  const InferredField& seen = model.field(id);
  for (const FieldId other : model.field(id).in_scope) {
    if (!proposals.is_numeric(other)) continue;
    Order order = seen.against(other);
    const bool is_limit = std::ranges::count(seen.limits, other) > 0 && !model.is_count(id);
    const bool same_line = model.field(other).place == model.field(id).place;
    if (!is_limit && (!may_be_ordered(model, id, other) || (other > id && same_line))) continue;
    order.equal |= is_limit && may_reach(model, id, other);
    order.less |= is_limit && !seen.indexes.empty();
    proposals.for_each_word(id, [=](const Document& in, WordId word) {
      return order.allows(in[word].number(), in.in_scope_of(word, other).number());
    });
  }
}

/// The k of "l r k" is within the range, and the k of "r c k" within the grid.
void propose_third_of_three(Proposals& proposals, FieldId id) {
  const FieldId second = id - 1;
  if (!proposals.model.field(id).has_left || !proposals.model.field(second).has_left) return;
  if (proposals.model.ends_range(second)) {
    proposals.for_each_word(id, [](const Document& in, WordId k) {
      return in[k].units <= in[k - 1].units - in[k - 2].units + 1;
    });
  }
  if (proposals.model.is_count(second) && proposals.model.is_count(second - 1)) {
    proposals.for_each_word(id, [](const Document& in, WordId k) {
      return in[k].number() <= in[k - 1].number() * in[k - 2].number();
    });
  }
}

}  // namespace

void propose_for_numbers(Proposals& proposals, FieldId field) {
  if (!proposals.is_numeric(field)) return;
  propose_range(proposals, field);
  propose_arithmetic(proposals, field);
  propose_comparisons(proposals, field);
  propose_third_of_three(proposals, field);
}

}  // namespace flipcheck::infer
