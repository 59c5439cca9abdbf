// Othello game records as their files state them, before any rule is applied.
#pragma once

#include <cstdint>
#include <functional>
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

/// What the file says of the end. Each format gives some of these.
struct StoredScore {
  std::optional<int> black{};
  std::optional<int> white{};
  std::optional<int> margin{};
};

struct SyntaxError {
  std::int64_t line;
  std::string message;
};

struct Record {
  std::int64_t line = 0;  // 0 in a binary file.
  reference::Game start = reference::opening();
  std::vector<Ply> plies{};
  StoredScore score{};
  /// The first thing in this game that could not be read. The games after it are still read.
  std::optional<SyntaxError> error{};
  /// Why a well-formed game is no game of 8×8 Othello that can be replayed.
  std::optional<std::string> unsupported{};

  /// Notes "expected ..., found ..." unless there is an error already.
  void refuse(std::int64_t at, std::string_view expected, std::string_view found);
};

using Visit = std::function<void(const Record&)>;

/// Throws Error if the header and the size disagree.
void read_wthor(std::string_view bytes, const Visit& visit);
/// These take text whose lines end with LF.
void read_ggf(std::string_view text, const Visit& visit);
void read_pgn(std::string_view text, const Visit& visit);
void read_transcripts(std::string_view text, const Visit& visit);

/// Tells the format from the content, and returns its name. Throws Error as read_wthor does.
std::string read_records(const std::string& file_name, std::string_view bytes, const Visit& visit);

}  // namespace flipcheck::records
