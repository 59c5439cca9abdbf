// Passes that need no model. They keep the layout, however lenient the validator is: they never
// join lines or words, empty a line, leave a stray blank, or take the last line feed. A right
// program may rely on any of that.
#include <algorithm>
#include <optional>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/engine/chunks.hpp"
#include "harness/shrink/passes.hpp"

namespace flipcheck::shrinking {
namespace {

enum class Unit { line, word, letter };

/// The bytes from the first offset up to the second.
using Bytes = std::optional<std::pair<std::size_t, std::size_t>>;

/// Blank lines go only with others, as one may be an empty list that a program waits for.
Bytes bytes_of_lines(const Text& text, int from, int to) {
  const auto start_of = [&](int line) -> std::size_t {
    if (line == 0) return 0;
    const std::string_view ending = text.ending(line - 1);
    return ending.data() + ending.size() - text.bytes().data();
  };
  if (text.first_word(from) == text.first_word(to)) return std::nullopt;
  return std::pair(start_of(from), start_of(to));
}

Bytes bytes_of_words(const Text& text, WordId from, WordId to) {
  const auto end_of = [&](WordId word) { return text.offset_of(word) + text[word].size; };
  const auto [first, after] = text.words_on(text.line_of(from));
  if (to < after) return std::pair(text.offset_of(from), text.offset_of(to));
  if (to > after || from == first) return std::nullopt;
  return std::pair(end_of(from - 1), end_of(to - 1));
}

Bytes bytes_of_letters(std::string_view text, std::size_t from, std::size_t to) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && kBlanks.find(text[at]) == std::string_view::npos;
  };
  if (text.find_first_of(kBlanks, from) < to) return std::nullopt;
  return is_in_word(from - 1) || is_in_word(to) ? Bytes({from, to}) : std::nullopt;
}

/// The first few numbers and the last few before `offset`, which is where counts are.
std::vector<WordId> counts_before(const Text& text, std::size_t offset) {
  constexpr std::ptrdiff_t kFew = 3;
  std::vector<WordId> counts;
  for (const WordId word : text.words()) {
    if (text.offset_of(word) + text[word].size > offset) break;
    if (text[word].is_integer() && text[word].units > 0) counts.push_back(word);
  }
  if (std::ssize(counts) > 2 * kFew) counts.erase(counts.begin() + kFew, counts.end() - kFew);
  return counts;
}

/// Offers the text without some units: alone, and with each likely count lowered.
bool drop_units(const Text& text, Unit unit, int from, int to, const Attempt& attempt) {
  const WordId first = text.words().first;
  const Bytes bytes = unit == Unit::line   ? bytes_of_lines(text, from, to)
                      : unit == Unit::word ? bytes_of_words(text, first + from, first + to)
                                           : bytes_of_letters(text.bytes(), from, to);
  if (!bytes) return false;
  const std::string rest =
      std::string(text.bytes()).erase(bytes->first, bytes->second - bytes->first);
  if (attempt(rest)) return true;
  if (unit == Unit::letter) return false;
  for (const WordId word : counts_before(text, bytes->first)) {
    const Word count = text[word];
    const auto falls_by = [&](int less) {
      return count.units >= less &&
             attempt(std::string(rest).replace(text.offset_of(word), count.size,
                                               input::spelled(count.units - less)));
    };
    // A count falls by one where an item takes several lines.
    if (falls_by(to - from) || (unit == Unit::line && falls_by(1))) return true;
  }
  return false;
}

}  // namespace

void drop_unstructured(const Attempt& attempt) {
  // In a longer input there are too many words to try.
  constexpr std::size_t kMostBytes = 100'000;
  Text text(attempt.best().input);
  const auto drops = [&](Unit unit, std::int64_t from, std::int64_t to) {
    if (from < 0 || !drop_units(text, unit, from, to, attempt)) return false;
    text = Text(attempt.best().input);
    return true;
  };
  const auto lines = [&] { return text.lines(); };
  delete_chunks({lines, std::bind_front(drops, Unit::line)});
  // An item of two or three lines may start anywhere.
  for (const int length : {3, 2}) {
    delete_chunks_of(
        1, {lines, [&](auto /*from*/, auto to) { return drops(Unit::line, to - length, to); }});
  }
  if (text.bytes().size() > kMostBytes) return;
  delete_chunks({[&] { return text.words().size(); }, std::bind_front(drops, Unit::word)});
  delete_chunks({[&] { return std::ssize(text.bytes()); }, std::bind_front(drops, Unit::letter)});
}

}  // namespace flipcheck::shrinking
