#include "harness/builtin/records/position.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/builtin/records/replay.hpp"

namespace flipcheck::records {

reference::Game position_in(std::string_view text) {
  std::optional<Record> record;
  read_records("", text, [&](const Record& next) {
    if (next.error) throw Error(next.error->message);
    if (next.unsupported) throw Error("expected Othello on 8×8, but " + *next.unsupported);
    if (record) throw Error(fmt::format("expected one position, found more on line {}", next.line));
    record = next;
  });
  if (!record) throw Error("expected moves such as f5d6, or 64 squares and the side to move");
  const Replayed replayed = replay(*record);
  if (replayed.flaw && replayed.flaw->kind == Flaw::Kind::illegal_move) {
    throw Error(fmt::format("move {}: {}", replayed.flaw->move, replayed.flaw->message));
  }
  reference::Game game = record->start;
  for (const Ply& ply : record->plies) {
    pass_if_stuck(game);
    if (ply.move) play(game, *ply.move);
  }
  return game;
}

}  // namespace flipcheck::records
