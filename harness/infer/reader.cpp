// Reads a text into a Document by an inferred format.
#include <algorithm>
#include <utility>

#include "harness/infer/model.hpp"
#include "harness/infer/walk.hpp"
#include "harness/input/builder.hpp"

namespace flipcheck::infer {
namespace {

struct Recorder {
  const InferredModel& model;
  const Text& text;
  Document::Builder builder{model, text};

  bool line(const Part& part, int line) {
    const WordId first = text.first_word(line);
    const int width = text.width(line);
    const LineForm* form = part.tagged ? part.form_for(text.spelling(first)) : nullptr;
    if (part.tagged && (form == nullptr || form->width != width)) return false;
    const auto field_at = [&](int column) {
      return part.tagged && column > 0 ? form->first_field + (column - 1)
                                       : part.first_field + std::min(column, part.head);
    };
    for (int column = 0; column < width; ++column) builder.add_word(field_at(column));
    // Strings come once the whole line is known, as a length may follow its string.
    for (int column = 0; column < width; ++column) {
      if (!add_letters(first + column, field_at(column))) return false;
    }
    if (part.array) {
      add({List::Of::words, field_at(part.head), width - part.head, first + part.head},
          *part.array);
    }
    return true;
  }

  void repeat(const Part& part, std::vector<int> starts) {
    add({.field = part.body[0].first_field,
         .has_columns = part.repeats_one_line(),
         .starts = std::move(starts)},
        part.repeats);
  }

  /// False if the word does not have the length that it is given.
  bool add_letters(WordId word, FieldId id) {
    const InferredField& field = model.field(id);
    if (!field.is_text) return true;
    const auto letters = static_cast<int>(text.spelling(word).size());
    add({List::Of::letters, id, letters, word}, {field.length});
    if (!field.length) return true;
    const std::optional<WordId> length = builder.latest(*field.length);
    return length && text[*length].is_integer() && text[*length].units == letters;
  }

  void add(List list, const Size& size) {
    list.is_free = !size.count;
    builder.add_list(std::move(list));
    if (size.count) {
      builder.count_by(*size.count, {.times = size.times, .skips_first = size.plus < 0});
    }
  }
};

}  // namespace

std::optional<Document> InferredModel::read(const Text& text) const {
  Recorder recorder{*this, text};
  if (!walk_all(format_.parts, text, recorder)) return std::nullopt;
  return std::move(recorder.builder).finish();
}

std::vector<Document> InferredModel::read_all(std::span<const Text> texts) const {
  std::vector<Document> documents;
  for (const Text& text : texts) {
    if (auto document = InferredModel::read(text)) documents.push_back(std::move(*document));
  }
  return documents;
}

}  // namespace flipcheck::infer
