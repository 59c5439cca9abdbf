#include "harness/spec/model.hpp"

#include <algorithm>
#include <utility>

#include "harness/spec/reader.hpp"
#include "harness/spec/recorder.hpp"

namespace flipcheck::spec {
namespace {

bool is_linear(const Expression& expression, int slot) {
  using Kind = Expression::Kind;
  if (expression.kind == Kind::name || !expression.names()[slot]) return true;
  const auto& sides = expression.operands;
  const bool scales =
      expression.kind == Kind::times && sides[0].names()[slot] != sides[1].names()[slot];
  return (scales || expression.kind == Kind::plus || expression.kind == Kind::minus) &&
         is_linear(sides[0], slot) && is_linear(sides[1], slot);
}

}  // namespace

std::optional<input::Size> linear_size(const Expression& expression, int count, Slots& slots) {
  if (!is_linear(expression, count)) return std::nullopt;
  const Range known = std::exchange(slots[count], only(0));
  const Int plus = expression(slots);
  slots[count] = only(1);
  const Int times = expression(slots) - plus;
  slots[count] = known;
  if (std::max(magnitude_of(times), magnitude_of(plus)) > kMostBytes) return std::nullopt;
  return input::Size{input::FieldId(count), static_cast<int>(times), static_cast<int>(plus)};
}

DeclaredModel::DeclaredModel(std::shared_ptr<const Spec> spec)
    : spec_(std::move(spec)), fields_(spec_->fields.size()), conditions_on_(fields_.size()) {
  // Keywords, choices and tallies stay like this.
  for (input::Field& field : fields_) field.is_tag = true;
  describe(spec_->block, {});
  find_orders();
  for (input::Field& field : fields_) {
    // A count on a repeated line has no dimension to point into, unless it has a list.
    std::erase_if(field.indexes, [&](input::FieldId id) {
      const input::Field& count = fields_[id.number()];
      return !count.counts && count.place != input::Field::Place::single;
    });
  }
}

void DeclaredModel::describe(const Block& block, const input::Field& around) {
  const auto is_number = [&](int slot) {
    return spec_->fields[slot].kind == Field::Kind::number && !spec_->fields[slot].count;
  };
  bool follows_field = false;
  SlotSet own;
  for (const Step& step : block) {
    if (const auto* const at = std::get_if<FieldAt>(&step.what)) {
      describe(at->slot, around);
      own.set(at->slot);
      fields_[at->slot].has_left = follows_field && is_number(at->slot) && is_number(at->slot - 1);
      follows_field = true;
    } else if (const auto* const condition = std::get_if<Condition>(&step.what)) {
      conditions_.push_back(condition);
      const int last = last_of(condition->names());
      if (last >= 0 && own[last]) conditions_on_[last].push_back(condition);
    } else {
      follows_field = false;
    }
    if (const auto* const choice = std::get_if<Choice>(&step.what)) {
      for (const Block& line : choice->lines) describe(line, around);
    } else if (const auto* const repeat = std::get_if<Repeat>(&step.what)) {
      repeats_[repeat->place] = repeat;
      const input::Size size = note_length(repeat->count, first_field_of(*repeat).number());
      const input::Field column{.place = input::Field::Place::column, .size = size};
      describe(repeat->body, repeats_one_line(*repeat) ? column : input::Field());
    }
  }
}

void DeclaredModel::describe(int slot, const input::Field& around) {
  const Field& declared = spec_->fields[slot];
  input::Field& field = fields_[slot] = around;
  field.name = declared.label();
  if (declared.count) {
    field.place = input::Field::Place::array;
    field.size = note_length(*declared.count, slot);
  }
  if (declared.kind == Field::Kind::string) {
    field.is_text = true;
    for (const unsigned char letter : declared.initials + declared.letters) {
      field.alphabet.set(letter);
    }
    if (declared.is_exact) note_length(declared.most, slot);
    return;
  }
  field.low = input::Word{.units = declared.widest.least, .decimals = declared.places()}.number();
  field.high = input::Word{.units = declared.widest.most, .decimals = declared.places()}.number();
  field.all_integers = declared.places() == 0;
  field.base = declared.widest.least > 0 ? 1 : 0;
  field.is_vertex = declared.is_vertex;
  if (!declared.bounded_by || !field.all_integers || declared.is_size || declared.is_exact) return;
  const int limit = *declared.bounded_by;
  field.limits.emplace_back(limit);
  if (field.place != input::Field::Place::single) field.indexes.emplace_back(limit);
  // The length of a string counts its letters, once something points among them.
  if (fields_[limit].is_text && !fields_[limit].counts) {
    fields_[limit].counts = input::FieldId(limit);
  }
}

input::Size DeclaredModel::note_length(const Expression& written, int first_slot) {
  Length& length = lengths_[&written] = {resolved(written)};
  const SlotSet names = length.items.names();
  for (int slot = 0; slot < std::ssize(fields_); ++slot) {
    // The name of an array stands for its sum, which is no word of the input.
    if (!names[slot] || spec_->fields[slot].count || fields_[slot].is_tag) continue;
    length.counts.push_back(slot);
    if (!fields_[slot].counts) fields_[slot].counts = input::FieldId(first_slot);
  }
  if (length.counts.empty()) return {};
  Slots slots = spec_->widest;
  const int count = length.counts[0];
  return linear_size(length.items, count, slots).value_or(input::Size{input::FieldId(count)});
}

Expression DeclaredModel::resolved(Expression expression) const {
  if (expression.kind == Expression::Kind::name) {
    const Field& named = spec_->fields[expression.slot];
    if (named.is_exact && !named.count) return resolved(named.most);
  }
  for (Expression& operand : expression.operands) operand = resolved(std::move(operand));
  return expression;
}

/// Finds how a number may compare with the one before it, by asking its range and the conditions
/// about three values. Any other order is taken to be allowed, and is left to `admits`.
void DeclaredModel::find_orders() {
  for (int slot = 0; slot < std::ssize(fields_); ++slot) {
    fields_[slot].orders.assign(fields_.size(), {true, true, true});
    if (!fields_[slot].has_left) continue;
    const Field& left = spec_->fields[slot - 1];
    const Field& right = spec_->fields[slot];
    if (left.places() != right.places()) continue;
    Slots slots = spec_->widest;
    const Int middle = left.widest.least + left.widest.size() / 2;
    slots[slot - 1] = only(middle);
    const auto allows = [&](Int value) {
      if (!right.range(slots).holds(value)) return false;
      slots[slot] = only(value);
      return std::ranges::all_of(conditions_, [&](const Condition* condition) {
        return !condition->names()[slot] || condition->may_hold(slots);
      });
    };
    fields_[slot].orders[slot - 1] = {allows(middle - 1), allows(middle), allows(middle + 1)};
  }
  for (const auto& [place, repeat] : repeats_) {
    if (!repeat->graph) continue;
    fields_[repeat->first_slot + 1].orders[repeat->first_slot] = {
        .less = !repeat->graph->ascending, .equal = !repeat->graph->loopless, .greater = true};
  }
}

std::optional<input::Document> DeclaredModel::read(const input::Text& text) const {
  Recorder recorder(*this, text);
  if (spec::violation_in(*spec_, text.bytes(), Spacing::lenient, &recorder)) return std::nullopt;
  return std::move(recorder).finish();
}

bool DeclaredModel::admits(const std::string& input) const {
  return !spec::violation_in(*spec_, input, Spacing::lenient);
}

std::shared_ptr<input::InputModel> model_of(std::shared_ptr<const Spec> spec) {
  return std::make_shared<DeclaredModel>(std::move(spec));
}

}  // namespace flipcheck::spec
