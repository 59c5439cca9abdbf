#include "harness/base/text_decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <string_view>
#include <utility>

#include "harness/base/descriptor.hpp"
#include "harness/base/error.hpp"

namespace flipcheck {

TextDecoder::TextDecoder(std::string file_name, std::function<std::string()> next_bytes)
    : file_name_(std::move(file_name)), next_bytes_(std::move(next_bytes)) {}

std::string TextDecoder::next() {
  if (!std::exchange(started_, true)) read_mark();
  do {
    std::string text = converter_ ? convert() : std::exchange(pending_, {});
    if (!text.empty()) return text;
  } while (fetch());
  if (pending_.empty()) return {};
  throw FileError(file_name_, line_,
                  pending_.size() % 2 == 1
                      ? "the file is marked as UTF-16, but has an odd number of bytes. Was it cut "
                        "short, or was text in another encoding appended?"
                      : "the file is marked as UTF-16, but ends in the middle of a character");
}

bool TextDecoder::fetch() {
  const std::string bytes = next_bytes_();
  pending_ += bytes;
  return !bytes.empty();
}

void TextDecoder::read_mark() {
  constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
  // A dialogue may start with a line of two bytes, so a third is awaited only within a mark.
  while ((pending_.size() < 2 || pending_ == kUtf8Mark.substr(0, 2)) && fetch()) continue;
  const std::string start = pending_.substr(0, 2);
  if (pending_.starts_with(kUtf8Mark)) {
    pending_.erase(0, kUtf8Mark.size());
  } else if (start == "\xFF\xFE" || start == "\xFE\xFF") {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");  // It reads the mark for itself.
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
      fail_with_errno("cannot convert " + file_name_ + " from UTF-16");
    }
    converter_.reset(converter, iconv_close);
  } else if (start.size() == 2 && (start[0] == 0) != (start[1] == 0)) {
    throw FileError(file_name_, 1,
                    "expected text, found a zero byte. If the file is UTF-16 with no byte-order "
                    "mark, save it as UTF-8");
  }
}

/// Converts the pending bytes, but for a last character that has only partly arrived.
std::string TextDecoder::convert() {
  std::string text(2 * pending_.size(), '\0');
  char* from = pending_.data();
  char* to = text.data();
  std::size_t unread = pending_.size();
  std::size_t unwritten = text.size();
  const bool stopped = iconv(converter_.get(), &from, &unread, &to, &unwritten) == SIZE_MAX;
  const bool broken = stopped && errno == EILSEQ;
  pending_.erase(0, pending_.size() - unread);
  text.resize(text.size() - unwritten);
  line_ += std::count(text.begin(), text.end(), '\n');
  if (broken) {
    throw FileError(file_name_, line_,
                    "the file is marked as UTF-16, but this line holds a broken sequence (half of "
                    "a surrogate pair)");
  }
  return text;
}

}  // namespace flipcheck
