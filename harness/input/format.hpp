// The layout of an input, as its statement would give it: "n q; n numbers; q lines of l r".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/input/words.hpp"

namespace flipcheck::on_text {

/// How many items a list has: `times * count + plus`, where `count` is a field. Without one, an
/// array ends with its line, and repeated lines end `plus` lines before the input does.
struct Size {
  Id count = kNone;
  int times = 1;
  int plus = 0;

  bool operator==(const Size&) const = default;
};

/// One of the forms of a line that begins with a tag, as queries do.
struct Variant {
  std::string tag;
  int width = 0;
  /// Of the word after the tag.
  Id first_field = kNone;
};

/// A line of `head` words and then perhaps an array; or, if it has a body, a repeat.
struct Part {
  /// Each word of the head is a field, and the whole array is one more.
  Id first_field = kNone;
  int head = 0;
  std::optional<Size> array{};
  bool tagged = false;
  std::vector<Variant> variants{};

  Size repeats{};
  std::vector<Part> body{};

  [[nodiscard]] bool repeats_one_line() const { return body.size() == 1 && body[0].body.empty(); }
  [[nodiscard]] const Variant* variant_for(std::string_view tag) const;
};

/// What a statement would give one name, such as n, a_i or l_i.
struct Field {
  enum class Place { single, column, array };

  /// A column is in the head of a line that is repeated on its own.
  Place place = Place::single;
  /// The size of the list that a column or an array is in.
  Size size{};
  /// The field before it in the head of its line, unless that is a tag.
  Id left = kNone;
  /// The other fields that have one value wherever this has one: earlier singles, and its own head.
  std::vector<Id> in_scope{};
  bool is_tag = false;
  bool is_text = false;
  /// The field that gives the length of this text.
  Id length = kNone;
  /// The first field of the first list that it gives the size of.
  Id counts = kNone;

  [[nodiscard]] bool is_value() const { return !is_tag && !is_text && counts == kNone; }
};

struct Format {
  std::vector<Part> parts{};
  std::vector<Field> fields{};
};

/// The formats that all the samples fit, likeliest first, with blank fields. There is always one.
std::vector<Format> formats_of(std::span<const Text> samples);

/// Fills in the fields and the variants, which takes a look at every word.
void describe(Format& format, std::span<const Text> samples);

}  // namespace flipcheck::on_text
