// Replays every game in files of records, and counts what it finds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "harness/builtin/records/replay.hpp"

namespace flipcheck::records {

struct Counts {
  std::uint64_t games = 0;
  std::uint64_t moves = 0;
  std::uint64_t passes = 0;
  std::uint64_t games_with_pass = 0;
  std::uint64_t finished_early = 0;
  std::uint64_t unfinished = 0;
  std::uint64_t illegal = 0;
  std::uint64_t wrong_scores = 0;
  std::uint64_t differences = 0;
  std::uint64_t unreadable = 0;
  std::uint64_t skipped = 0;

  void add(const Record& record, const Replayed& game);
  [[nodiscard]] bool has_wrong_games() const { return illegal + wrong_scores + differences > 0; }
};

/// Why one game is wrong, unreadable or skipped.
struct Complaint {
  std::string file;
  /// A binary file has no lines.
  std::optional<std::int64_t> line;
  /// The game's number in its file, from 1.
  std::uint64_t game;
  std::optional<int> move;
  std::string message;
  bool unreadable;
};

struct AuditedFile {
  std::string format;
  Counts counts;
};

class Audit {
 public:
  /// `on_legal_game` gets each game whose moves are all legal, even if its stored score is wrong.
  Audit(std::function<void(const Complaint&)> on_complaint,
        std::function<void(const Replayed&)> on_legal_game);

  /// Throws Error if the file cannot be read, or holds no game that can be replayed.
  AuditedFile read(const std::string& path);

  /// The games of every file so far, including a file that ended in an Error.
  [[nodiscard]] const Counts& total() const { return total_; }

 private:
  void check_game(const std::string& file, Record record, Counts& counts);

  std::function<void(const Complaint&)> on_complaint_;
  std::function<void(const Replayed&)> on_legal_game_;
  Counts total_;
};

}  // namespace flipcheck::records
