#include "harness/builtin/records/replay.hpp"

#include <fmt/format.h>

#include "harness/builtin/verify/checks.hpp"

namespace flipcheck::records {
namespace {

using reference::Disc;
using reference::Game;
using reference::Square;

std::string as_letter_and_row(Square at) {
  return {static_cast<char>('a' + at.column - 1), static_cast<char>('0' + at.row)};
}

/// Makes the passes that the record leaves out.
Fault illegality(const Ply& ply, Game& game) {
  if (!ply.move) {
    if (!can_move(game.board, game.to_move)) return std::nullopt;
    return fmt::format("{} passes, but can move: {}", name_of(game.to_move),
                       listed(legal_moves(game.board, game.to_move), as_letter_and_row));
  }
  if (!on_board(*ply.move)) {
    return fmt::format("row {}, column {} is not on the board", ply.move->row, ply.move->column);
  }
  pass_if_stuck(game);
  if (ply.side && ply.side != game.to_move) {
    return fmt::format("{} plays {}, but it is {}'s turn", name_of(*ply.side),
                       as_letter_and_row(*ply.move), name_of(game.to_move));
  }
  if (is_legal(game.board, *ply.move, game.to_move)) return std::nullopt;
  return as_letter_and_row(*ply.move) + why_illegal(game, *ply.move, as_letter_and_row);
}

/// Most records give the empty squares to the winner. Those with both counts may also not.
Fault score_fault(const StoredScore& stored, const reference::Board& board) {
  const int black = count(board, Disc::black);
  const int white = count(board, Disc::white);
  int awarded = black > white ? 64 - white : black;
  if (black == white) awarded = 32;
  const auto matches = [&](int to_black, int to_white) {
    return stored.black.value_or(to_black) == to_black &&
           stored.white.value_or(to_white) == to_white &&
           stored.margin.value_or(to_black - to_white) == to_black - to_white;
  };
  const bool black_alone = stored.black && !stored.white;
  if (matches(awarded, 64 - awarded) || (!black_alone && matches(black, white))) {
    return std::nullopt;
  }
  std::string text = fmt::format("{:+}", stored.margin.value_or(0));
  if (stored.black) {
    text = fmt::format("{}-{}", *stored.black, stored.white.value_or(64 - *stored.black));
  }
  return fmt::format("the stored score is {}, but the game ends {}-{}", text, awarded,
                     64 - awarded);
}

}  // namespace

Replayed replay(const Record& record) {
  Replayed replayed{record.start};
  Game game = record.start;
  const auto flawed = [&](Flaw::Kind kind, std::size_t move, const std::string& message) {
    replayed.flaw = {kind, static_cast<int>(move), message};
    return replayed;
  };
  // A written pass is only checked: the move after it passes again, as if it were not written.
  for (const Ply& ply : record.plies) {
    const Disc before = game.to_move;
    const std::size_t number = replayed.moves.size() + 1;
    if (const Fault fault = illegality(ply, game)) {
      return flawed(Flaw::Kind::illegal_move, number, *fault);
    }
    if (!ply.move) continue;
    if (game.to_move != before && replayed.passes++ == 0) {
      replayed.moves_before_first_pass = number - 1;
    }
    const Query query{discs_of(game.board, game.to_move),
                      discs_of(game.board, opposite(game.to_move)), index_of(*ply.move)};
    if (const Fault fault = flip_fault(query)) {
      return flawed(Flaw::Kind::sides_differ, number, *fault);
    }
    play(game, *ply.move);
    replayed.moves.push_back(*ply.move);
  }
  replayed.finished = !can_move(game.board, Disc::black) && !can_move(game.board, Disc::white);
  replayed.has_empty_squares = count(game.board, Disc::none) > 0;
  if (const Fault fault =
          replayed.finished ? score_fault(record.score, game.board) : std::nullopt) {
    return flawed(Flaw::Kind::wrong_score, replayed.moves.size(), *fault);
  }
  return replayed;
}

}  // namespace flipcheck::records
