// Othello game records as their files state them, before any rule is applied.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/othello_rules.hpp"

namespace flipcheck::records {

struct Ply {
  /// Nothing for a written pass. A binary file can name a square that is off the board.
  std::optional<reference::Square> move;
  std::optional<reference::Disc> side{};
};

/// One thing that the file says of the end.
struct StoredScore {
  enum class Kind {
    counts,       // `value` discs are Black's, and `white` are White's.
    black_count,  // With the empty squares, if Black wins.
    margin,       // Black's discs less White's.
    winner,       // The sign of the margin.
    bare_number,  // Black's count or Black's margin: the file does not say which.
    unreadable,   // `text` stands where a result should.
  };

  Kind kind;
  int value;
  int white = 0;
  std::string text{};
};

struct SyntaxError {
  std::int64_t line;
  std::string message;
};

struct Record {
  std::int64_t line = 0;  // 0 in a binary file.
  reference::Game start = reference::opening();
  std::vector<Ply> plies{};
  /// A game may state its result more than once, and each statement must hold.
  std::vector<StoredScore> scores{};
  /// The first thing in this game that could not be read. The games after it are still read.
  std::optional<SyntaxError> error{};
  /// Why a well-formed game is no game of 8×8 Othello that can be replayed.
  std::optional<std::string> unsupported{};

  /// Notes "expected ..., found ..." unless there is an error already.
  void refuse(std::int64_t at, std::string_view expected, std::string_view found);
};

/// The start of a file's text in quotes, for a message. It says so if the text is not UTF-8.
std::string excerpt_of(std::string_view text, std::size_t most);

using Visit = std::function<void(const Record&)>;

/// Tells the format from the content, and returns its name. Throws an Error that names the file if
/// it is too large, or is a WTHOR file that disagrees with its header.
std::string read_records(const std::string& file_name, std::string_view bytes, const Visit& visit);

/// The same for a stream of bytes. Of a text file, it holds little more than one game at a time.
std::string read_records(const std::string& file_name, std::istream& bytes, const Visit& visit);

}  // namespace flipcheck::records
