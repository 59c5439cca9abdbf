// The positions of recorded games, for --games.
#include <fmt/format.h>

#include <set>

#include "harness/base/error.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/kernel/stages.hpp"
#include "harness/builtin/records/replay.hpp"

namespace flipcheck::kernels {
namespace {

using Positions = std::set<std::pair<Bitboard, Bitboard>>;

/// Where a side must pass, the position counts for both.
void add_positions(const records::Replayed& replayed, Positions& positions) {
  reference::Game game = replayed.start;
  const auto add = [&] {
    positions.emplace(discs_of(game.board, game.to_move),
                      discs_of(game.board, opposite(game.to_move)));
  };
  for (std::size_t played = 0;; play(game, replayed.moves[played++])) {
    add();
    pass_if_stuck(game);
    add();
    if (played == replayed.moves.size()) return;
  }
}

void add_games(const std::string& path, Positions& positions) {
  const std::string name = display_name(path);
  std::uint64_t games = 0;
  std::uint64_t skipped = 0;
  records::read_records(name, read_file(path), [&](const records::Record& record) {
    if (record.error) throw FileError(name, record.error->line, record.error->message);
    ++(record.unsupported ? skipped : games);
    if (record.unsupported) return;
    const records::Replayed replayed = records::replay(record);
    if (const auto& flaw = replayed.flaw; flaw && flaw->kind == records::Flaw::Kind::illegal_move) {
      const std::string line = record.line == 0 ? "" : fmt::format(":{}", record.line);
      throw Error(fmt::format("{}{}: game {}, move {}: {}", name, line, games + skipped, flaw->move,
                              flaw->message));
    }
    add_positions(replayed, positions);
  });
  if (games == 0) throw Error(name + ": expected games of 8×8 Othello, and found none");
  if (skipped > 0) {
    warn(fmt::format("{}: skipped {} that cannot be replayed", name, counted(skipped, "game")));
  }
}

}  // namespace

Stage recorded_games(const Words& files) {
  Positions positions;
  for (const std::string& path : files) add_games(path, positions);
  Stage stage{.noun = "recorded position", .has_endgames = true, .on_every_square = true};
  for (const auto& [mover, opponent] : positions) stage.boards.push_back(board_of(mover, opponent));
  return stage;
}

}  // namespace flipcheck::kernels
