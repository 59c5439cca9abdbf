// Plays a record by the reference's rules, with every kernel checked on each move.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

struct Flaw {
  /// An unclear score cannot be read, or is a bare number that fits the game in no way.
  enum class Kind { illegal_move, wrong_score, unclear_score, sides_differ };

  Kind kind;
  /// Counts discs placed, from 1; passes have no number.
  int move;
  std::string message;
};

struct Replayed {
  reference::Game start;
  /// The legal moves, up to a flaw.
  std::vector<reference::Square> moves{};
  int passes = 0;
  std::optional<std::size_t> moves_before_first_pass{};
  bool finished = false;
  bool has_empty_squares = false;
  std::optional<Flaw> flaw{};
};

/// An unfinished game's stored score is not checked: it is unrelated to the board.
Replayed replay(const Record& record);

}  // namespace flipcheck::records
