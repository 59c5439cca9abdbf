#include "harness/spec/generate/constraints.hpp"

#include <utility>

namespace flipcheck::spec {
namespace {

bool completes(const Field& field, int sum) {
  return std::find(field.sums.begin(), field.sums.end(), sum) != field.sums.end();
}

/// Returns what the block is sure to add to the sum. A choice adds nothing, as any line may come.
Expression added_by(const Spec& spec, int sum, const Block& block) {
  for (const Step& step : block) {
    const auto* const at = std::get_if<FieldAt>(&step.what);
    if (at != nullptr && completes(spec.fields[at->slot], sum)) return spec.sums[sum].term;
    if (const auto* const repeat = std::get_if<Repeat>(&step.what)) {
      if (const auto share = share_of(spec, sum, *repeat)) return repeat->count * *share;
    }
  }
  return constant(0);
}

/// Returns an upper bound on the number of different values of one number or string.
Expression variety_of(const Field& field) {
  if (!field.members.empty()) return constant(field.members.size());
  Expression values = field.most - field.least + constant(1, field.places());
  if (field.kind != Field::Kind::string) return values;
  const auto letters = static_cast<Int>(std::max(field.letters.size(), field.initials.size()));
  return values * combined(Expression::Kind::power, constant(letters), field.most);
}

/// Returns an upper bound on the number of rows that count as different.
Expression variety_of(const Spec& spec, const Repeat& repeat) {
  Expression variety = constant(1);
  for (const int slot : repeat.distinct_by) variety = variety * variety_of(spec.fields[slot]);
  if (!repeat.distinct_by.empty()) return variety;
  for (const Step& step : repeat.body) {
    if (std::holds_alternative<Repeat>(step.what) || std::holds_alternative<Choice>(step.what)) {
      return constant(kInfinity);
    }
    const auto* const at = std::get_if<FieldAt>(&step.what);
    if (at == nullptr) continue;
    const Field& field = spec.fields[at->slot];
    if (field.count) return constant(kInfinity);
    variety = variety * variety_of(field);
  }
  return variety;
}

class ConstraintFinder {
 public:
  explicit ConstraintFinder(const Spec& spec) : spec_(spec) { find(spec.block); }

  std::vector<Constraint> constraints;

 private:
  void find(const Block& block) {
    for (const Step& step : block) std::visit([&](const auto& what) { find(what); }, step.what);
  }

  void find(const Word& /*word*/) {}
  void find(const LineEnd& /*end*/) {}
  void find(const SumEnd& /*end*/) {}
  void find(const Condition& condition) {
    constraints.push_back({condition, "the ranges rule it out", guards_, first_slot_, end_slot_});
  }

  void find(const FieldAt& at) {
    const Field& field = spec_.fields[at.slot];
    end_slot_ = at.slot + 1;
    for (const int sum : field.sums) fit(spec_.sums[sum], spec_.sums[sum].term);
    if (field.count) {
      at_most(constant(0), *field.count, field, "its length is below 0");
      guards_.push_back(*field.count);
    }
    if (field.count && field.distinct) {
      at_most(*field.count, variety_of(field), field, "its range has too few values");
    }
    if (!field.parents) at_most(field.least, field.most, field, "its range is empty");
    if (field.count) guards_.pop_back();
  }

  void find(const Repeat& repeat) {
    end_slot_ = repeat.first_slot;
    at_most(constant(0), repeat.count, repeat, "its count is below 0");
    if (repeat.graph) find(*repeat.graph, repeat);
    for (int sum = 0; sum < std::ssize(spec_.sums); ++sum) {
      if (const auto share = share_of(spec_, sum, repeat)) {
        fit(spec_.sums[sum], repeat.count * *share);
      }
    }
    guards_.push_back(repeat.count);
    if (repeat.distinct) {
      at_most(repeat.count, variety_of(spec_, repeat), repeat, "it has too few different rows");
    }
    find(repeat.body);
    guards_.pop_back();
  }

  void find(const Graph& graph, const Repeat& edges) {
    const Expression& n = graph.vertices;
    const Expression& m = edges.count;
    const Expression any_edge = combined(Expression::Kind::min, m, constant(1));
    at_most(any_edge * constant(graph.loopless ? 2 : 1), n, edges, "it has too few vertices");
    if (graph.connected) at_most(n - constant(1), m, edges, "it has too few edges to be connected");
    if (graph.simple) {
      at_most(m * constant(graph.two_way() ? 1 : 2), n * (n - constant(1)), edges,
              "it has too many edges to be simple");
    }
  }

  /// A line that cannot be finished is not chosen, so nothing before it needs to make way.
  void find(const Choice& choice) {
    const int outer = std::exchange(first_slot_, choice.slot);
    for (const Block& line : choice.lines) find(line);
    first_slot_ = outer;
  }

  void fit(const Sum& sum, const Expression& more) {
    at_most(name_in(sum.slot, more.places) + more, sum.most, sum, "its terms add up to more");
  }

  void at_most(Expression left, Expression right, const auto& source, const char* otherwise) {
    find(Condition{std::move(left), Condition::Relation::at_most, std::move(right), source.text,
                   source.place});
    constraints.back().otherwise = otherwise;
  }

  const Spec& spec_;
  std::vector<Expression> guards_;
  int first_slot_ = 0;
  int end_slot_ = 0;
};

Expression bytes_of(const Spec& spec, const Step& step) {
  if (const auto* const word = std::get_if<Word>(&step.what)) {
    return constant(word->text.size() + 1);
  }
  if (const auto* const repeat = std::get_if<Repeat>(&step.what)) {
    return repeat->count * (bytes_of(spec, repeat->body) + constant(1));
  }
  Expression bytes = constant(0);
  if (const auto* const choice = std::get_if<Choice>(&step.what)) {
    for (const Block& line : choice->lines) {
      bytes = combined(Expression::Kind::max, std::move(bytes), bytes_of(spec, line));
    }
  } else if (const auto* const at = std::get_if<FieldAt>(&step.what)) {
    const Field& field = spec.fields[at->slot];
    bytes = field.count.value_or(constant(1)) * constant(field.width);
    if (field.kind == Field::Kind::string) bytes = bytes + name_in(at->slot);
  }
  return bytes;
}

}  // namespace

std::vector<Constraint> constraints_of(const Spec& spec) {
  return ConstraintFinder(spec).constraints;
}

void refuse_impossible(const Spec& spec) {
  for (const Constraint& constraint : constraints_of(spec)) {
    if (!constraint.condition.may_hold(spec.widest)) refuse(spec, constraint);
  }
  for (const Field& field : spec.fields) {
    for (const Condition& rule : field.rules) {
      if (!rule.may_hold(spec.widest)) refuse(spec, {rule, "the ranges rule it out"});
    }
  }
}

void refuse(const Spec& spec, const Constraint& unmet) {
  spec.fail(unmet.condition.place,
            unmet.condition.text + " cannot be met: " + std::string(unmet.otherwise));
}

Expression bytes_of(const Spec& spec, const Block& block) {
  Expression bytes = constant(0);
  for (const Step& step : block) {
    Expression more = bytes_of(spec, step);
    if (more.kind != Expression::Kind::constant || more.value > 0) {
      bytes = std::move(bytes) + std::move(more);
    }
  }
  return bytes;
}

std::optional<Expression> share_of(const Spec& spec, int sum, const Repeat& repeat) {
  const bool holds_term =
      std::any_of(spec.fields.begin() + repeat.first_slot, spec.fields.begin() + repeat.end_slot,
                  [&](const Field& field) { return completes(field, sum); });
  if (!holds_term || spec.sums[sum].slot < repeat.end_slot) return std::nullopt;
  return added_by(spec, sum, repeat.body);
}

}  // namespace flipcheck::spec
