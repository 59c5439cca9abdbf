#include "harness/shrink/blind.hpp"

#include <algorithm>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/input/words.hpp"

namespace flipcheck::on_text {
namespace {

enum class Unit { line, word, byte };

/// Where each unit starts, and where the last ends. A word takes the space before it.
std::vector<std::size_t> unit_bounds(const std::string& input, Unit unit) {
  std::vector<std::size_t> bounds{0};
  for (std::size_t at = 1; at < input.size(); ++at) {
    const bool starts_word = input[at] == ' ' || input[at] == '\n';
    if (unit == Unit::byte || (unit == Unit::line ? input[at - 1] == '\n' : starts_word)) {
      bounds.push_back(at);
    }
  }
  bounds.push_back(input.size());
  return bounds;
}

/// The first few numbers and the last few before `offset`, which is where counts are.
std::vector<Word> counts_before(const Text& text, std::size_t offset) {
  constexpr std::ptrdiff_t kFew = 3;
  std::vector<Word> counts;
  for (Id word = 0; word < text.words() && text[word].begin + text[word].size <= offset; ++word) {
    if (text[word].is_integer() && text[word].units > 0) counts.push_back(text[word]);
  }
  if (std::ssize(counts) > 2 * kFew) counts.erase(counts.begin() + kFew, counts.end() - kFew);
  return counts;
}

/// Offers the text without its bytes `from` up to `to`: alone, and with a count lowered by each of
/// `falls`.
bool drop_units(std::string& input, std::size_t from, std::size_t to,
                const std::vector<std::int64_t>& falls, const Attempt& attempt) {
  const std::string rest = std::string(input).erase(from, to - from);
  std::vector<std::string> candidates{rest};
  for (const Word& count : counts_before(Text(input), from)) {
    for (const std::int64_t less : falls) {
      if (count.units < less) continue;
      candidates.push_back(
          std::string(rest).replace(count.begin, count.size, std::to_string(count.units - less)));
    }
  }
  const auto accepted = std::ranges::find_if(candidates, attempt);
  if (accepted != candidates.end()) input = *accepted;
  return accepted != candidates.end();
}

/// Goes over the text from the back, and drops each stretch of `length` units that it can.
void drop_stretches(std::string& input, std::vector<std::size_t>& bounds, Unit unit,
                    std::ptrdiff_t length, const Attempt& attempt) {
  // A count falls by one where an item takes several lines.
  std::vector<std::int64_t> falls;
  if (unit != Unit::byte) falls.push_back(length);
  if (unit == Unit::line) falls.push_back(1);
  for (auto end = std::ssize(bounds) - 1; end >= length;
       end -= unit == Unit::line && length <= 3 ? 1 : length) {
    if (!drop_units(input, bounds[end - length], bounds[end], falls, attempt)) continue;
    bounds = unit_bounds(input, unit);
    end = std::min(end, std::ssize(bounds));
  }
}

}  // namespace

std::string tidied(const std::string& input) {
  std::string tidy;
  for (const std::string_view line : lines_of(input)) {
    tidy.append(line.substr(0, line.find_last_not_of(" \t\r\n") + 1)).append("\n");
  }
  return tidy;
}

void drop_blindly(const Case& start, const Attempt& attempt) {
  constexpr std::size_t kMostBytes = 100'000;
  std::string input = start.input;
  for (const Unit unit : {Unit::line, Unit::word, Unit::byte}) {
    if (input.size() > kMostBytes && unit != Unit::line) return;
    std::vector<std::size_t> bounds = unit_bounds(input, unit);
    for (auto length = std::ssize(bounds) / 2; length > 0;
         length = length <= 3 ? length - 1 : (length + 1) / 2) {
      drop_stretches(input, bounds, unit, length, attempt);
    }
  }
}

}  // namespace flipcheck::on_text
