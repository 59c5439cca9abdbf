// The lines of a file of records, read one at a time and freed of what editors add to them.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <streambuf>
#include <string>

#include "harness/base/error.hpp"
#include "harness/base/text_decoder.hpp"

namespace flipcheck::records {

/// A fault of the file as a whole. `read_records` adds the file's name.
struct BadFile : Error {
  using Error::Error;
};

/// A file's bytes in pieces: `start`, and then whatever `rest` holds.
class Pieces {
 public:
  explicit Pieces(std::string start, std::streambuf* rest = nullptr);

  /// Empty at the end. Throws BadFile if the file is too large.
  std::string next();

 private:
  std::string start_;
  std::streambuf* rest_;
  std::size_t size_ = 0;
};

struct Line {
  std::int64_t number;
  /// Trimmed and never empty, with ASCII in place of typographic dashes and spaces.
  std::string text;
  bool after_blank;
};

/// The lines that are not blank. Each ends with LF, CRLF or CR.
class Lines {
 public:
  explicit Lines(Pieces pieces, const std::string& file_name = {});

  /// A line to come, or null if there are not so many. It stays valid until it is taken.
  const Line* peek(std::size_t ahead = 0);

  std::optional<Line> take();

 private:
  std::optional<char> next_byte();
  bool read_line();

  TextDecoder text_;
  std::string piece_;
  std::size_t used_ = 0;
  bool after_return_ = false;
  std::int64_t number_ = 0;
  std::deque<Line> ahead_;
};

}  // namespace flipcheck::records
