#include "harness/infer/format.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/infer/walk.hpp"

namespace flipcheck::infer {
namespace {

/// Lines of one width are tagged only if they have no more kinds than a problem has queries.
constexpr std::size_t kMostPlainTags = 6;

/// Gathers the first words of the lines of each part, up to a few more than a set of tags has.
struct FirstWords {
  struct Seen {
    std::map<std::string, int, std::less<>> widths{};
    std::int64_t lines = 0;
    Int highest_first = 0;
    Int highest_second = 0;
    bool all_numbers = true;

    /// Words are tags if each recurs. Numbers are if they count up from 1, recur more often, and
    /// are clearly smaller than what follows them.
    [[nodiscard]] bool like_tags() const {
      if (widths.size() > kMostPlainTags) return false;
      if (!all_numbers) return lines >= 2 * std::ssize(widths);
      return widths.size() > 1 && lines >= 4 * std::ssize(widths) &&
             highest_first <= std::ssize(widths) && highest_second > highest_first + 1;
    }
  };

  const Text* text = nullptr;
  std::map<FieldId, Seen> by_field{};

  bool line(const Part& part, int line) {
    if (!part.tagged && (part.head < 2 || part.array)) return true;
    Seen& seen = by_field[part.first_field];
    if (!part.tagged && seen.widths.size() > kMostPlainTags) return true;
    const WordId first = text->first_word(line);
    const std::string_view tag = text->spelling(first);
    if (!seen.widths.contains(tag)) seen.widths.emplace(tag, text->width(line));
    ++seen.lines;
    seen.all_numbers &= (*text)[first].is_number;
    seen.highest_first = std::max(seen.highest_first, (*text)[first].units);
    if (!part.tagged) seen.highest_second = std::max(seen.highest_second, (*text)[first + 1].units);
    return true;
  }
  void repeat(const Part& /*part*/, const std::vector<int>& /*starts*/) {}
};

class FieldPlacer {
 public:
  FieldPlacer(std::vector<InferredField>& fields, FirstWords first_words)
      : fields_(fields), first_words_(std::move(first_words)) {}

  void place(std::vector<Part>& parts, InferredField around) {
    for (Part& part : parts) {
      if (part.body.empty()) {
        place_line(part, around);
        continue;
      }
      InferredField inside;
      inside.in_scope = around.in_scope;
      if (part.repeats_one_line()) {
        inside.place = Field::Place::column;
        inside.size = part.repeats;
      }
      note_count(part.repeats, part.body[0].first_field);
      place(part.body, inside);
    }
  }

 private:
  void place_line(Part& line, InferredField& around) {
    const FirstWords::Seen& seen = first_words_.by_field[line.first_field];
    const bool is_row = around.place == Field::Place::column && line.head > 1 && !line.array;
    if (line.tagged || (is_row && seen.like_tags())) return place_forms(line, seen, around);
    place_head(line.first_field, line.head, around);
    if (!line.array) return;
    const FieldId array = line.first_field + line.head;
    at(array) = around;
    at(array).place = Field::Place::array;
    at(array).size = *line.array;
    note_count(*line.array, array);
  }

  void place_forms(Part& line, const FirstWords::Seen& seen, const InferredField& around) {
    line.tagged = true;
    line.head = 1;
    at(line.first_field) = around;
    at(line.first_field).is_tag = true;
    for (const auto& [tag, width] : seen.widths) {
      line.forms.push_back({tag, width, FieldId(fields_.size())});
      fields_.resize(fields_.size() + width - 1);
      InferredField form = around;
      place_head(line.forms.back().first_field, width - 1, form);
    }
  }

  void place_head(FieldId first, int size, InferredField& around) {
    const input::IdRange<FieldId> head{first, first + size};
    for (const FieldId field : head) around.in_scope.push_back(field);
    for (const FieldId field : head) {
      at(field) = around;
      at(field).has_left = field > first;
      std::erase(at(field).in_scope, field);
    }
  }

  void note_count(const Size& size, FieldId first_field) {
    if (size.count && !at(*size.count).counts) at(*size.count).counts = first_field;
  }

  InferredField& at(FieldId field) { return fields_[field.number()]; }

  std::vector<InferredField>& fields_;
  FirstWords first_words_;
};

}  // namespace

const LineForm* Part::form_for(std::string_view tag) const {
  const auto found = std::ranges::find(forms, tag, &LineForm::tag);
  return found == forms.end() ? nullptr : &*found;
}

void place_fields(Format& format, std::span<const Text> samples) {
  FirstWords first_words;
  for (const Text& sample : samples) {
    first_words.text = &sample;
    walk_all(format.parts, sample, first_words);
  }
  FieldPlacer(format.fields, std::move(first_words)).place(format.parts, {});
}

}  // namespace flipcheck::infer
