#include "harness/builtin/kernel/games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/input_file.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/records/replay.hpp"

namespace flipcheck::kernel {
namespace {

using Position = std::pair<Bitboard, Bitboard>;

Position position_of(const reference::Game& game) {
  return {discs_of(game.board, game.to_move), discs_of(game.board, opposite(game.to_move))};
}

struct Collected {
  std::set<Position> positions;
  std::set<Position> starts;
  std::uint64_t skipped = 0;
};

/// Where a side must pass, the position counts for both.
void add_positions(const records::Replayed& replayed, Collected& collected) {
  reference::Game game = replayed.start;
  collected.starts.insert(position_of(game));
  const auto add = [&] { collected.positions.insert(position_of(game)); };
  for (std::size_t played = 0;; play(game, replayed.moves[played++])) {
    add();
    pass_if_stuck(game);
    add();
    if (played == replayed.moves.size()) return;
  }
}

void add_games(const std::string& path, Collected& collected) {
  const std::string name = display_name(path);
  std::uint64_t games = 0;
  std::uint64_t skipped = 0;
  InputFile bytes(path, Decoding::bytes);
  records::read_records(name, bytes, [&](const records::Record& record) {
    if (record.error) throw FileError(name, record.error->line, record.error->message);
    ++(record.unsupported ? skipped : games);
    if (record.unsupported) return;
    const records::Replayed replayed = records::replay(record);
    if (const auto& flaw = replayed.flaw; flaw && flaw->kind == records::Flaw::Kind::illegal_move) {
      const std::string line = record.line == 0 ? "" : fmt::format(":{}", record.line);
      throw Error(fmt::format("{}{}: game {}, move {}: {}", name, line, games + skipped, flaw->move,
                              flaw->message));
    }
    add_positions(replayed, collected);
  });
  if (games == 0) throw Error(name + ": expected games of 8×8 Othello, and found none");
  collected.skipped += skipped;
  if (skipped > 0) {
    warn(fmt::format("{}: skipped {} that cannot be replayed", name, counted(skipped, "game")));
  }
}

/// Why the function is not asked about this position as it stands, or nothing if it is.
std::string why_left_out(const Call& call, bool assumes_centre, bool is_deep_endgame) {
  const int empty = std::popcount(empty_squares(call));
  if (call.function == Function::last_flips && empty != 1) {
    return "does not have exactly one empty square";
  }
  if (call.function == Function::flips && empty == 0) return "has no empty square";
  if (call.function == Function::solve && empty > kMostEmptySquares && !is_deep_endgame) {
    return fmt::format("has more than {} empty squares, or {} if it is set up", kMostEmptySquares,
                       kMostEmptySquaresIfSetUp);
  }
  if (assumes_centre && (empty_squares(call) & kCentre) != 0) return "has an empty centre square";
  return "";
}

}  // namespace

RecordedGames recorded_games(const std::vector<std::string>& files) {
  Collected collected;
  for (const std::string& path : files) add_games(path, collected);
  RecordedGames games{
      .positions = {.noun = "recorded position",
                    .most_empty_to_solve = kMostEmptySquares,
                    .on_every_square = true},
      .deep_endgames = {.noun = "deep endgame", .most_empty_to_solve = kMostEmptySquaresIfSetUp},
      .skipped = collected.skipped};
  for (const auto& [mover, opponent] : collected.positions) {
    games.positions.boards.push_back(board_of(mover, opponent));
  }
  for (const auto& [mover, opponent] : collected.starts) {
    const Call call{mover, opponent, 0, Function::solve};
    if (games.deep_endgames.asks(call) && !games.positions.asks(call)) {
      games.deep_endgames.boards.push_back(board_of(mover, opponent));
    }
  }
  return games;
}

std::vector<LeftOut> RecordedGames::left_out(const std::vector<Function>& functions,
                                             const std::vector<Function>& assuming_centre) const {
  std::set<Position> deep;
  for (const Query& board : deep_endgames.boards) deep.emplace(board.mover, board.opponent);
  std::vector<LeftOut> left_out;
  bool any_asked = positions.boards.empty();
  for (const Function function : functions) {
    const bool assumes_centre = std::ranges::count(assuming_centre, function) != 0;
    std::map<std::string, std::uint64_t> reasons;
    for (const Query& board : positions.boards) {
      ++reasons[why_left_out(call_on(board, function), assumes_centre,
                             deep.contains({board.mover, board.opponent}))];
    }
    if (reasons.erase("") != 0) any_asked = true;
    for (const auto& [reason, count] : reasons) left_out.push_back({function, count, reason});
  }
  if (any_asked) return left_out;
  std::string message = "no position of --games can be checked:";
  for (const LeftOut& each : left_out) message += "\n  " + each.sentence();
  throw Error(message);
}

std::string LeftOut::sentence() const {
  return fmt::format("flipcheck_{} is not asked about {}. {} {}.", name_of(function),
                     counted(positions, "recorded position"), positions == 1 ? "It" : "Each",
                     reason);
}

}  // namespace flipcheck::kernel
