#include "harness/builtin/records/lines.hpp"

#include <algorithm>
#include <utility>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"

namespace flipcheck::records {
namespace {

constexpr std::size_t kLargestFile = 256 * kMebibyte;
constexpr std::streamsize kPieceSize = 65536;

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

std::string without_typography(std::string text) {
  if (text.ends_with('\x1a')) text.pop_back();  // DOS ends a file with Ctrl-Z.
  if (std::all_of(text.begin(), text.end(), is_ascii)) return text;
  for (const char* const zero_width : {"\u200B", "\uFEFF"}) text = replaced(text, zero_width, "");
  for (const char* const space : {"\u00A0", "\u2009", "\u202F", "\u3000"}) {
    text = replaced(text, space, " ");
  }
  for (const char* const dash :
       {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2015", "\u2212", "\uFF0D"}) {
    text = replaced(text, dash, "-");
  }
  return text;
}

}  // namespace

Pieces::Pieces(std::string start, std::streambuf* rest) : start_(std::move(start)), rest_(rest) {}

std::string Pieces::next() {
  std::string piece = std::exchange(start_, {});
  if (rest_ == nullptr) return piece;
  if (piece.empty()) {
    piece.resize(kPieceSize);
    piece.resize(rest_->sgetn(piece.data(), kPieceSize));
  }
  size_ += piece.size();
  if (size_ > kLargestFile) throw BadFile("too large: expected at most " + as_memory(kLargestFile));
  return piece;
}

Lines::Lines(Pieces pieces, const std::string& file_name)
    : text_(file_name, [pieces = std::move(pieces)]() mutable { return pieces.next(); }) {}

const Line* Lines::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) {
    if (!read_line()) return nullptr;
  }
  return &ahead_[ahead];
}

std::optional<Line> Lines::take() {
  if (peek() == nullptr) return std::nullopt;
  Line line = std::move(ahead_.front());
  ahead_.pop_front();
  return line;
}

/// Gives LF for each ending of a line.
std::optional<char> Lines::next_byte() {
  if (used_ == piece_.size()) {
    piece_ = text_.next();
    used_ = 0;
  }
  if (piece_.empty()) return std::nullopt;
  const char byte = piece_[used_++];
  if (std::exchange(after_return_, byte == '\r') && byte == '\n') return next_byte();
  return byte == '\r' ? '\n' : byte;
}

bool Lines::read_line() {
  for (bool after_blank = false;; after_blank = true) {
    std::optional<char> byte = next_byte();
    if (!byte) return false;
    ++number_;
    std::string text;
    for (; byte && byte != '\n'; byte = next_byte()) text += *byte;
    if (!text.empty()) text = std::string(trimmed(without_typography(std::move(text))));
    if (text.empty()) continue;
    ahead_.push_back({number_, std::move(text), after_blank});
    return true;
  }
}

}  // namespace flipcheck::records
