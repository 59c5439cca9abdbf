#include "harness/input/text.hpp"

#include <algorithm>
#include <atomic>

#include "harness/base/error.hpp"

namespace flipcheck::input {
namespace {

/// Each text numbers its words from where the last left off, so that an identifier that was kept
/// from an earlier reading is out of range, and does not quietly name some other word.
WordId reserve_ids(int words) {
  constexpr std::uint32_t kPeriod = 1U << 31;
  static std::atomic<std::uint32_t> reserved = 0;
  return WordId(1 + reserved.fetch_add(words + 1) % kPeriod);
}

}  // namespace

Text::Text(std::string bytes)
    : split_(std::make_shared<const Split>(split(std::move(bytes)))),
      spans_(split_->spans.data()),
      words_(static_cast<int>(split_->spans.size())),
      first_(reserve_ids(words_)) {}

Text::Split Text::split(std::string bytes) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  Split split{std::move(bytes)};
  const char* const text = split.bytes.data();
  const auto size = static_cast<std::uint32_t>(split.bytes.size());
  for (std::uint32_t at = 0; at < size;) {
    const std::uint32_t begin = at;
    while (at < size && !is_blank(text[at])) ++at;
    if (at > begin) {
      split.spans.push_back({begin, at - begin});
      split.filled_lines = static_cast<int>(split.line_ends.size()) + 1;
    }
    if (at == size || text[at++] == '\n' || at == size) {
      split.line_ends.push_back(at);
      split.words_before.push_back(static_cast<int>(split.spans.size()));
    }
  }
  return split;
}

void Text::refuse_foreign_word() { throw Error("a word was looked up in a text that lacks it"); }

int Text::line_of(WordId word) const {
  const std::vector<int>& before = split_->words_before;
  const auto next_line = std::ranges::upper_bound(before, static_cast<int>(index_of(word)));
  return static_cast<int>(next_line - before.begin()) - 1;
}

std::string_view Text::ending(int line) const {
  std::uint32_t begin = line == 0 ? 0 : split_->line_ends[line - 1];
  if (width(line) > 0) {
    const Span last = spans_[split_->words_before[line + 1] - 1];
    begin = last.offset + last.size;
  }
  return {bytes().data() + begin, split_->line_ends[line] - begin};
}

}  // namespace flipcheck::input
