// Which numbers are sizes and which are indices. Generating and shrinking both go by that.
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

/// A program can hold a list of this length.
constexpr Int kMostIndex = 1'000'000;

using Flag = bool Field::*;

void mark(Spec& spec, const Expression& expression, Flag role) {
  const SlotSet names = expression.names();
  for (std::size_t slot = 0; slot < spec.fields.size(); ++slot) {
    // The name of an array stands for its sum, which says little of its items.
    Field& field = spec.fields[slot];
    const bool has_roles =
        field.kind != Field::Kind::tally && (!field.count || role == &Field::is_size);
    if (names[slot] && has_roles) field.*role = true;
  }
}

void for_each_repeat(const Block& block, const auto& visit) {
  for (const Step& step : block) {
    if (const auto* const repeat = std::get_if<Repeat>(&step.what)) {
      visit(*repeat);
      for_each_repeat(repeat->body, visit);
    }
  }
}

std::optional<int> size_behind(const Spec& spec, const Expression& bound) {
  const SlotSet names = bound.names();
  for (int slot = 0; slot < std::ssize(spec.fields); ++slot) {
    const Field& named = spec.fields[slot];
    if (names[slot] && named.is_size) return slot;
    if (names[slot] && named.bounded_by) return named.bounded_by;
  }
  return std::nullopt;
}

}  // namespace

void assign_roles(Spec& spec) {
  for_each_repeat(spec.block, [&](const Repeat& repeat) {
    mark(spec, repeat.count, &Field::is_size);
    if (!repeat.graph) return;
    mark(spec, repeat.graph->vertices, &Field::is_size);
    if (!repeat.graph->tree) mark(spec, repeat.count, &Field::counts_edges);
  });
  // Backwards, as what a size starts from is a size too.
  for (auto field = spec.fields.rbegin(); field != spec.fields.rend(); ++field) {
    const bool bounds_indices = field->is_bound && field->places() == 0 &&
                                field->widest.least >= 0 && field->widest.most <= kMostIndex &&
                                field->least.kind == Expression::Kind::constant &&
                                field->most.kind == Expression::Kind::constant;
    const bool has_any_length = field->kind == Field::Kind::string && field->words.empty();
    if (has_any_length || bounds_indices) field->is_size = true;
    mark(spec, field->most, &Field::is_bound);
    if (field->count) mark(spec, *field->count, &Field::is_size);
    mark(spec, field->least, field->is_size ? &Field::is_size : &Field::opens_range);
  }
  for (Field& field : spec.fields) field.bounded_by = size_behind(spec, field.most);
  for_each_repeat(spec.block, [&](const Repeat& repeat) {
    const bool holds_tests = std::any_of(
        spec.fields.begin() + repeat.first_slot, spec.fields.begin() + repeat.end_slot,
        [](const Field& field) { return field.is_size && field.kind == Field::Kind::number; });
    if (holds_tests) mark(spec, repeat.count, &Field::counts_tests);
  });
}

}  // namespace flipcheck::spec
