#include "harness/spec/writer.hpp"

#include "harness/spec/generate/style.hpp"
#include "harness/spec/tokens.hpp"

namespace flipcheck::spec {
namespace {

/// The items of a list that are kept: all but one stretch.
struct Kept {
  std::size_t count;
  std::size_t gap_from;
  std::size_t gap;

  [[nodiscard]] std::size_t operator[](std::size_t index) const {
    return index < gap_from ? index : index + gap;
  }
};

class Writer {
 public:
  Writer(const Spec& spec, const Cuts& cuts)
      : spec_(spec), cuts_(cuts), slots_(spec.fields.size()), cut_at_(spec.fields.size()) {}

  bool write(const Block& block, const Value& row) {
    const Value* next = row.parts.data();
    for (const Step& step : block) {
      bool written = true;
      if (const auto* const word = std::get_if<Word>(&step.what)) {
        out.word(word->text);
      } else if (std::holds_alternative<LineEnd>(step.what)) {
        out.end_line();
      } else if (std::holds_alternative<FieldAt>(step.what)) {
        written = write_field(*next++);
      } else if (std::holds_alternative<Repeat>(step.what)) {
        written = write_rows(*next++);
      } else if (const auto* const choice = std::get_if<Choice>(&step.what)) {
        written = write(choice->lines[static_cast<std::size_t>(next->number)], *next);
        ++next;
      }
      if (!written) return false;
    }
    return true;
  }

  Printer out;

 private:
  bool write_rows(const Value& rows) {
    const Expression& count = rows.repeat->count;
    const std::optional<Kept> kept = keep(rows.parts.size(), count(slots_), cut_behind(count));
    for (std::size_t index = 0; kept && index < kept->count; ++index) {
      if (!write(rows.repeat->body, rows.parts[(*kept)[index]])) return false;
    }
    return kept.has_value();
  }

  bool write_field(const Value& value) {
    const Field& field = spec_.fields[value.slot];
    if (!field.count) return write_item(field, value);
    const bool of_strings = field.kind == Field::Kind::string;
    Cut cut = cut_behind(*field.count);
    if (field.parents) cut.from -= 1;
    const std::optional<Kept> kept =
        keep(of_strings ? value.parts.size() : value.items.size(), (*field.count)(slots_), cut);
    if (!kept) return false;
    if (!of_strings) return write_numbers(field, value.items, *kept);
    for (std::size_t index = 0; index < kept->count; ++index) {
      if (!write_item(field, value.parts[(*kept)[index]])) return false;
    }
    return true;
  }

  bool write_item(const Field& field, const Value& value) {
    const Range range = field.range(slots_);
    if (range.empty()) return false;
    Int number = field.is_size ? value.number : moved(field, value.number);
    if (field.is_size) {
      // One that is only pushed down by another size is cut at the same place.
      const auto own = cuts_.find(&value);
      Cut& cut = cut_at_[value.slot] = own != cuts_.end() ? own->second : cut_behind(field.most);
      if (own != cuts_.end()) number -= cut.length;
      cut.length = value.number - range.nearest(number);
    }
    number = range.nearest(number);
    slots_[value.slot] = only(number);
    if (field.kind == Field::Kind::string) return write_letters(field, value, number);
    out.number(number, field.places());
    return true;
  }

  bool write_letters(const Field& field, const Value& value, Int length) {
    const std::optional<Kept> kept = keep(value.items.size(), length, cut_at_[value.slot]);
    if (!kept) return false;
    std::string text(kept->count, ' ');
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::string& letters = field.letters_at(at);
      text[at] = *std::lower_bound(letters.begin(), letters.end() - 1, value.items[(*kept)[at]]);
    }
    out.word(text);
    return true;
  }

  bool write_numbers(const Field& field, const std::vector<Int>& old, const Kept& kept) {
    Range range = field.range(slots_);
    if (kept.count > 0 && range.size() < (field.distinct ? Int(kept.count) : 1)) return false;
    std::vector<Int> items(kept.count);
    const std::vector<Int> ancestors =
        field.parents ? kept_ancestors(old, range.least, kept) : std::vector<Int>();
    for (std::size_t index = 0; index < kept.count; ++index) {
      items[index] = field.parents ? ancestors[kept[index]] : moved(field, old[kept[index]]);
    }
    if (field.distinct) make_distinct(items, range);
    if (field.sorted) std::sort(items.begin(), items.end());
    for (Int index = 0; const Int item : items) {
      if (field.parents) range.most = range.least + index++;
      out.number(range.nearest(item), field.places());
    }
    return true;
  }

  /// For each vertex but the root, the new number of its nearest ancestor that stays.
  static std::vector<Int> kept_ancestors(const std::vector<Int>& parents, Int root,
                                         const Kept& kept) {
    std::vector<Int> ancestors;
    for (const Int parent : parents) {
      const Int item = std::min<Int>(parent - root, std::ssize(ancestors)) - 1;
      const bool is_before = item < Int(kept.gap_from);
      const bool is_after = item >= Int(kept.gap_from) + Int(kept.gap);
      ancestors.push_back(is_before  ? parent
                          : is_after ? parent - kept.gap
                                     : ancestors[static_cast<std::size_t>(item)]);
    }
    return ancestors;
  }

  /// Where an index points once its list is cut.
  [[nodiscard]] Int moved(const Field& field, Int number) const {
    if (!field.bounded_by || field.places() > 0) return number;
    const Cut& cut = cut_at_[*field.bounded_by];
    if (cut.length <= 0 || (cut.indices == Cut::Indices::kept && !field.is_vertex)) return number;
    const Int first = Range{0, 1}.nearest(field.widest.least);
    const Int index = number - first;
    if (cut.indices == Cut::Indices::scaled && !field.is_vertex) {
      return first + (only(index) * only(cut.from)).least / (cut.from + cut.length);
    }
    if (index < cut.from) return number;
    if (index >= cut.from + cut.length) return number - cut.length;
    // The end of a range falls back to before the gap, and anything else on to after it.
    return first + cut.from - (field.least.kind == Expression::Kind::constant ? 0 : 1);
  }

  [[nodiscard]] Cut cut_behind(const Expression& expression) const {
    if (expression.kind == Expression::Kind::name) return cut_at_[expression.slot];
    for (const Expression& operand : expression.operands) {
      if (const Cut cut = cut_behind(operand); cut.length > 0) return cut;
    }
    return {};
  }

  /// A list of 2*n items loses twice the stretch, twice as far along. With no cut, it loses its
  /// end.
  static std::optional<Kept> keep(std::size_t size, Int count, const Cut& cut) {
    if (count < 0 || count > Int(size)) return std::nullopt;
    const Int gap = size - count;
    const Int from =
        cut.length > 0 ? Range{0, count}.nearest(cut.from * (gap / cut.length)) : count;
    return Kept{static_cast<std::size_t>(count), static_cast<std::size_t>(from),
                static_cast<std::size_t>(gap)};
  }

  const Spec& spec_;
  const Cuts& cuts_;
  Slots slots_;
  /// By slot: what its latest value has lost.
  std::vector<Cut> cut_at_;
};

void add_sites(const Spec& spec, Value& whole, std::vector<Site>& sites) {
  for (Value& part : whole.parts) {
    const Field& field = spec.fields[part.slot];
    const bool is_array = field.count && whole.slot != part.slot;
    if (field.is_size && !is_array && !field.is_exact) sites.push_back({&part, &whole});
    add_sites(spec, part, sites);
  }
}

}  // namespace

std::optional<std::string> write(const Spec& spec, const Value& values, const Cuts& cuts) {
  Writer writer(spec, cuts);
  if (!writer.write(spec.block, values)) return std::nullopt;
  return std::move(writer.out.text);
}

std::vector<Site> sites_in(const Spec& spec, Value& values) {
  std::vector<Site> sites;
  add_sites(spec, values, sites);
  return sites;
}

}  // namespace flipcheck::spec
