#include "harness/builtin/records/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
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

struct Discs {
  int black;
  int white;
};

/// With the empty squares given to the winner.
Discs awarded(Discs discs) {
  if (discs.black == discs.white) return {32, 32};
  return discs.black > discs.white ? Discs{64 - discs.white, discs.white}
                                   : Discs{discs.black, 64 - discs.black};
}

bool agrees(const StoredScore& score, Discs discs) {
  const int margin = discs.black - discs.white;
  switch (score.kind) {
    case StoredScore::Kind::counts: return score.value == discs.black && score.white == discs.white;
    case StoredScore::Kind::black_count: return score.value == awarded(discs).black;
    case StoredScore::Kind::margin: return score.value == margin;
    case StoredScore::Kind::winner: return score.value == std::clamp(margin, -1, 1);
    case StoredScore::Kind::bare_number:
      return score.value == discs.black || score.value == margin ||
             (score.value == 1 && margin > 0);
    case StoredScore::Kind::unreadable: return false;
  }
  return false;
}

std::string claim_of(const StoredScore& score) {
  switch (score.kind) {
    case StoredScore::Kind::counts:
      return fmt::format("the stored score is {}-{}", score.value, score.white);
    case StoredScore::Kind::black_count:
      return fmt::format("the stored score is {}-{}", score.value, 64 - score.value);
    case StoredScore::Kind::margin: return fmt::format("the stored score is {:+}", score.value);
    case StoredScore::Kind::winner:
      if (score.value == 0) return "the stored result is a draw";
      return "the stored winner is " + name_of(score.value > 0 ? Disc::black : Disc::white);
    case StoredScore::Kind::bare_number:
      return fmt::format("{} may be Black's count or margin", score.value);
    case StoredScore::Kind::unreadable:
      return fmt::format("the result {} cannot be read", excerpt_of(score.text, 40));
  }
  return "";
}

/// Most records give the empty squares to the winner, and some do not.
std::optional<Flaw> score_flaw(const Record& record, const reference::Board& board, int move) {
  const Discs discs{count(board, Disc::black), count(board, Disc::white)};
  for (const StoredScore& score : record.scores) {
    if (agrees(score, awarded(discs)) || agrees(score, discs)) continue;
    const std::string message = fmt::format("{}, but the game ends {}-{}", claim_of(score),
                                            awarded(discs).black, awarded(discs).white);
    if (score.kind != StoredScore::Kind::bare_number &&
        score.kind != StoredScore::Kind::unreadable) {
      return Flaw{Flaw::Kind::wrong_score, move, message};
    }
    return Flaw{Flaw::Kind::unclear_score, move,
                message + ". Write a score as 40-24 or +16, and anything else as a comment"};
  }
  return std::nullopt;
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
  if (replayed.finished) {
    replayed.flaw = score_flaw(record, game.board, static_cast<int>(replayed.moves.size()));
  }
  return replayed;
}

}  // namespace flipcheck::records
