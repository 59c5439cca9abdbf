// The one place where a file's bytes become text.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace flipcheck {

/// Decodes a file piece by piece. The byte-order mark is the only signal: a file with UTF-16's mark
/// is converted to UTF-8, and any other keeps its bytes. The mark itself is no part of the text.
class TextDecoder {
 public:
  /// `next_bytes` gives the file's next piece, or an empty one at the end.
  TextDecoder(std::string file_name, std::function<std::string()> next_bytes);

  /// The next piece of text, or an empty one at the end. No byte is ever dropped: this throws a
  /// FileError that names the cause if UTF-16 is broken, is cut short or has no mark.
  std::string next();

 private:
  bool fetch();
  void read_mark();
  std::string convert();

  std::string file_name_;
  std::function<std::string()> next_bytes_;
  /// The bytes that have arrived and are not decoded yet.
  std::string pending_;
  bool started_ = false;
  /// iconv's converter, or null if the file keeps its bytes.
  std::shared_ptr<void> converter_;
  std::int64_t line_ = 1;
};

}  // namespace flipcheck
