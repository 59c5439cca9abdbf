// The layout of an input, as its statement would give it: "n q; n numbers; q lines of l r".
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/input/model.hpp"

namespace flipcheck::infer {

using input::Dimension, input::Document, input::Field, input::FieldId, input::Int, input::List,
    input::Order, input::Real, input::Size, input::Text, input::Word, input::WordId;

/// One of the forms of a line that begins with a tag, as queries do.
struct LineForm {
  std::string tag;
  int width = 0;
  /// That of the word after the tag.
  FieldId first_field{};
};

/// A line of `head` words and then perhaps an array; or, if it has a body, a repeat. Without a
/// count, an array ends with its line, and a repeat ends `plus` lines before the input does.
struct Part {
  /// Each word of the head is a field, and the whole array is one more.
  FieldId first_field{};
  int head = 0;
  std::optional<Size> array{};
  bool tagged = false;
  std::vector<LineForm> forms{};

  Size repeats{};
  std::vector<Part> body{};

  [[nodiscard]] bool repeats_one_line() const { return body.size() == 1 && body[0].body.empty(); }
  [[nodiscard]] const LineForm* form_for(std::string_view tag) const;
};

/// A field, with what the samples have shown of it.
struct InferredField : Field {
  /// This is enough to tell a few keywords from free values.
  static constexpr std::size_t kMostSpellings = 32;

  /// The other fields that have one value wherever this has one: earlier singles, and its own head.
  std::vector<FieldId> in_scope{};
  /// The field that gives the length of this text.
  std::optional<FieldId> length{};
  std::int64_t times = 0;
  std::set<std::string, std::less<>> spellings{};

  [[nodiscard]] bool varies() const { return spellings.size() > 1; }
};

struct Format {
  std::vector<Part> parts{};
  std::vector<InferredField> fields{};
};

/// The work that one search for formats may do, in lines walked.
using Effort = std::int64_t;
/// It takes about a fifth of a second, and is enough to walk a million lines with a dozen guesses.
inline constexpr Effort kUsualEffort = 12'000'000;

/// The formats that all the samples fit, likeliest first, with blank fields. There is always one.
std::vector<Format> formats_of(std::span<const Text> samples, Effort effort);

/// Finds the forms of tagged lines, and gives each field its place in the layout.
void place_fields(Format& format, std::span<const Text> samples);

}  // namespace flipcheck::infer
