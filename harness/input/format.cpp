#include "harness/input/format.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/input/document.hpp"
#include "harness/input/walk.hpp"

namespace flipcheck::on_text {
namespace {

constexpr std::size_t kMostPlainTags = 6;

/// Gathers the first words of the lines of each part, up to a few more than a set of tags has.
struct FirstWords {
  struct Seen {
    std::map<std::string, int, std::less<>> widths{};
    std::int64_t lines = 0;
    std::int64_t highest_first = 0;
    std::int64_t highest_second = 0;
    bool all_numbers = true;

    /// Lines of one width begin with a tag if their first word is one of a very few.
    [[nodiscard]] bool like_tags() const {
      if (widths.size() > kMostPlainTags) return false;
      if (!all_numbers) return lines >= 2 * std::ssize(widths);
      return widths.size() > 1 && lines >= 4 * std::ssize(widths) &&
             highest_first <= std::ssize(widths) && highest_second > highest_first + 1;
    }
  };

  const Text* text = nullptr;
  std::map<Id, Seen> by_field{};

  bool line(const Part& part, Id line) {
    if (!part.tagged && (part.head < 2 || part.array)) return true;
    Seen& seen = by_field[part.first_field];
    if (!part.tagged && seen.widths.size() > kMostPlainTags) return true;
    const Id first = text->first_word(line);
    const std::string_view tag = text->spelling(first);
    if (!seen.widths.contains(tag)) seen.widths.emplace(tag, text->width(line));
    ++seen.lines;
    seen.all_numbers &= (*text)[first].is_number;
    seen.highest_first = std::max(seen.highest_first, (*text)[first].units);
    if (!part.tagged) seen.highest_second = std::max(seen.highest_second, (*text)[first + 1].units);
    return true;
  }
  void repeat(const Part& /*part*/, const std::vector<Id>& /*starts*/) {}
};

class FieldPlacer {
 public:
  FieldPlacer(std::vector<Field>& fields, FirstWords first_words)
      : fields_(fields), first_words_(std::move(first_words)) {}

  void place(std::vector<Part>& parts, Field around) {
    for (Part& part : parts) {
      if (part.body.empty()) {
        place_line(part, around);
        continue;
      }
      Field inside{.in_scope = around.in_scope};
      if (part.repeats_one_line()) {
        inside.place = Field::Place::column;
        inside.size = part.repeats;
      }
      note_count(part.repeats, part.body[0].first_field);
      place(part.body, inside);
    }
  }

 private:
  void place_line(Part& line, Field& around) {
    const FirstWords::Seen& seen = first_words_.by_field[line.first_field];
    const bool is_row = around.place == Field::Place::column && line.head > 1 && !line.array;
    if (line.tagged || (is_row && seen.like_tags())) return place_variants(line, seen, around);
    place_head(line.first_field, line.head, around);
    if (!line.array) return;
    const Id array = line.first_field + line.head;
    fields_[array] = {Field::Place::array, *line.array, kNone, around.in_scope};
    note_count(*line.array, array);
  }

  void place_variants(Part& line, const FirstWords::Seen& seen, const Field& around) {
    line.tagged = true;
    line.head = 1;
    fields_[line.first_field] = around;
    fields_[line.first_field].is_tag = true;
    for (const auto& [tag, width] : seen.widths) {
      line.variants.push_back({tag, width, static_cast<Id>(fields_.size())});
      fields_.resize(fields_.size() + width - 1);
      Field variant = around;
      place_head(line.variants.back().first_field, width - 1, variant);
    }
  }

  void place_head(Id first, int size, Field& around) {
    for (Id field = first; field < first + size; ++field) around.in_scope.push_back(field);
    for (Id field = first; field < first + size; ++field) {
      fields_[field] = around;
      fields_[field].left = field > first ? field - 1 : kNone;
      std::erase(fields_[field].in_scope, field);
    }
  }

  void note_count(const Size& size, Id first_field) {
    if (size.count == kNone || fields_[size.count].counts != kNone) return;
    fields_[size.count].counts = first_field;
  }

  std::vector<Field>& fields_;
  FirstWords first_words_;
};

/// Finds out whether a field is text, and which field gives its length. Digits are text if they
/// have a length, as "n" and then n binary digits do.
void describe_text(Format& format, Id id, const std::vector<Document>& samples) {
  Field& field = format.fields[id];
  if (field.is_tag || field.counts != kNone) return;
  std::vector<Id> lengths = field.in_scope;
  std::set<std::uint32_t> sizes;
  for (const Document& sample : samples) {
    for (const Id word : sample.words_of(id)) {
      field.is_text |= !sample[word].is_number;
      if (!lengths.empty()) sizes.insert(sample[word].size);
      std::erase_if(lengths, [&](Id length) {
        const Word& count = sample[sample.in_scope_of(word, length)];
        return !count.is_integer() || count.units != sample[word].size;
      });
    }
  }
  if (lengths.empty() || sizes.empty()) return;
  const bool by_chance =
      field.is_text ? *sizes.rbegin() < 2 : *sizes.rbegin() < 5 && sizes.size() < 3;
  if (by_chance) return;
  const auto counts_nothing = [&](Id length) { return format.fields[length].counts == kNone; };
  const auto unused = std::ranges::find_if(lengths, counts_nothing);
  field.is_text = true;
  field.length = unused == lengths.end() ? lengths.front() : *unused;
  if (counts_nothing(field.length)) format.fields[field.length].counts = id;
}

}  // namespace

const Variant* Part::variant_for(std::string_view tag) const {
  const auto found = std::ranges::find(variants, tag, &Variant::tag);
  return found == variants.end() ? nullptr : &*found;
}

void describe(Format& format, std::span<const Text> samples) {
  FirstWords first_words;
  for (const Text& sample : samples) {
    first_words.text = &sample;
    walk_all(format.parts, sample, first_words);
  }
  FieldPlacer(format.fields, std::move(first_words)).place(format.parts, {});
  const std::vector<Document> documents = read_all(format, samples);
  for (Id field = 0; field < std::ssize(format.fields); ++field) {
    describe_text(format, field, documents);
  }
}

}  // namespace flipcheck::on_text
