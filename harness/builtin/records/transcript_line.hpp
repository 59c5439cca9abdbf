// One line of a file of transcripts: [number] [name or starting board] moves [result] [# comment].
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

struct TranscriptLine {
  Record record;
  /// The "2" of "2. c3 d3", which may count moves, pairs of moves or games.
  std::optional<int> number{};
  /// Whether it has a name or a board, so that it cannot be the rest of another game.
  bool headed = false;
  /// Whether its first two moves have nothing between them.
  bool run_together = false;
  bool after_blank = false;
  std::string text{};
};

TranscriptLine read_transcript_line(std::string_view text, std::int64_t line);

}  // namespace flipcheck::records
