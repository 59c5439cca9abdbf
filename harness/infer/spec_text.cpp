// The layout and the names. spec_values.hpp gives what follows each "=".
#include "harness/infer/spec_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "harness/infer/spec_values.hpp"

namespace flipcheck::infer {
namespace {

/// The names that are taken. It is copied into a repeat, whose names end with it.
using Scope = std::set<std::string>;

class SpecWriter {
 public:
  SpecWriter(const InferredModel& model, std::span<const Document> samples, Detail detail)
      : model_(model), values_(model, samples, detail, names_) {}

  std::optional<std::string> text() && {
    // One long line must not push every comment to the right.
    constexpr std::size_t kLastCommentColumn = 44;
    write_parts(model_.format().parts, {}, "");
    if (!has_counts_) return std::nullopt;
    std::size_t column = 0;
    for (const auto& [line, comment] : lines_) {
      if (line.size() <= kLastCommentColumn) column = std::max(column, line.size());
    }
    std::string text;
    for (const auto& [line, comment] : lines_) {
      const std::size_t width = line.empty() ? 0 : std::max(column, line.size()) + 3;
      text += comment.empty() ? line + "\n" : fmt::format("{:{}}# {}\n", line, width, comment);
    }
    return text;
  }

 private:
  void write_parts(const std::vector<Part>& parts, Scope scope, const std::string& margin) {
    for (const Part& part : parts) {
      if (part.body.empty()) {
        add_line(margin + line_of(part, scope));
      } else {
        write_repeat(part, scope, margin);
      }
    }
  }

  void write_repeat(const Part& repeat, Scope scope, const std::string& margin) {
    const Part& first = repeat.body[0];
    if (const std::optional<std::string> graph = values_.graph(repeat)) {
      const std::string rest = fields_from(first.first_field + 2, first_after(first), scope, "wcd");
      return add_line(margin + *graph + (rest.empty() ? "" : " ") + rest);
    }
    std::string count = count_of(repeat.repeats, List::Of::lines, first.first_field);
    if (repeat.repeats.count && repeat.repeats != Size{repeat.repeats.count}) {
      count = "(" + count + ")";
    }
    if (repeat.repeats_one_line()) {
      return add_line(fmt::format("{}{}*{{ {} }}", margin, count, line_of(first, scope)));
    }
    add_line(margin + count + "*{");
    write_parts(repeat.body, std::move(scope), margin + "  ");
    add_line(margin + "}");
    const bool is_tests = repeat.repeats.count && repeat.repeats.count == values_.count_of_tests();
    if (!is_tests || !model_.field(first.first_field).counts) return;
    lines_.emplace_back(
        "", fmt::format("If the statement limits a total over the tests, add it: sum({})<=2e5",
                        names_.at(first.first_field)));
  }

  std::string line_of(const Part& line, Scope& scope) {
    // An array of no items is the spec's way to an empty line.
    if (line.head == 0 && !line.array) return take_name("e", scope) + "[0]=0";
    if (!line.tagged) return fields_from(line.first_field, first_after(line), scope);
    std::vector<std::string> forms;
    for (const LineForm& form : line.forms) {
      Scope own = scope;
      const bool is_digits = form.tag.find_first_not_of("0123456789") == std::string::npos;
      forms.push_back(is_digits ? form.tag : '"' + form.tag + '"');
      if (form.width == 1) continue;
      forms.back() += " " + fields_from(form.first_field, form.first_field + (form.width - 1), own);
    }
    return fmt::format("{}", fmt::join(forms, " | "));
  }

  std::string fields_from(FieldId first, FieldId after, Scope& scope,
                          std::string_view letters = "") {
    std::vector<std::string> items;
    for (const FieldId id : input::IdRange<FieldId>{first, after}) {
      const Field& field = model_.field(id);
      const std::string limits = values_.limits(id);
      const bool starts_range = id + 1 < after && values_.ends_range(id + 1);
      const std::string name = names_[id] =
          take_name(starts_range ? "l" : (letters.empty() ? usual_names(id) : letters), scope);
      const bool has_count = field.place == Field::Place::array && !values_.labelling(id);
      items.push_back(fmt::format(
          "{}{}={}", name, has_count ? "[" + count_of(field.size, List::Of::words, id) + "]" : "",
          limits));
      seen_.push_back(name + " " + values_.seen(id));
    }
    return fmt::format("{}", fmt::join(items, " "));
  }

  /// The letters that statements use for such a field, the likeliest first.
  [[nodiscard]] std::string_view usual_names(FieldId id) const {
    const Field& field = model_.field(id);
    if (id == values_.count_of_tests()) return "t";
    if (field.is_text) return "stwc";
    if (field.place == Field::Place::array) return values_.labelling(id) ? "pq" : "abcd";
    if (values_.ends_range(id)) return "r";
    if (field.place == Field::Place::column) return field.counts ? "kc" : "xyzwcd";
    if (field.counts && model_.field(*field.counts).is_tag) return "qm";
    const bool leads_counts =
        id.number() == 0 && (id + 1 == model_.fields().after || model_.is_count(id + 1));
    if (model_.is_count(id) || leads_counts) return "nmqk";
    return field.has_left && model_.is_count(id - 1) ? "kxyz" : "xyzwcd";
  }

  static std::string take_name(std::string_view letters, Scope& scope) {
    for (int round = 1;; ++round) {
      for (const char letter : letters) {
        std::string name = letter + (round == 1 ? "" : std::to_string(round));
        if (scope.insert(name).second) return name;
      }
    }
  }

  static FieldId first_after(const Part& line) {
    return line.first_field + (line.head + (line.array ? 1 : 0));
  }

  std::string count_of(const Size& size, List::Of of, FieldId first_field) {
    const std::optional<std::string> count = values_.count(size, of, first_field);
    has_counts_ &= count.has_value();
    return count.value_or("");
  }

  void add_line(std::string line) {
    lines_.emplace_back(std::move(line),
                        seen_.empty() ? "" : fmt::format("seen: {}", fmt::join(seen_, ", ")));
    seen_.clear();
  }

  const InferredModel& model_;
  std::map<FieldId, std::string> names_;
  SpecValues values_;
  /// Each line of the spec, with its comment.
  std::vector<std::pair<std::string, std::string>> lines_;
  /// What the comment of the line in hand will say of each field.
  std::vector<std::string> seen_;
  bool has_counts_ = true;
};

}  // namespace

std::optional<std::string> spec_text(const InferredModel& model, std::span<const Document> samples,
                                     Detail detail) {
  return SpecWriter(model, samples, detail).text();
}

}  // namespace flipcheck::infer
