#include "harness/builtin/kernel/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/builtin/kernel/calls.hpp"
#include "harness/builtin/problems/boards.hpp"

namespace flipcheck::kernel {
namespace {

Diagram lettered(const std::string& title, const Board& board) {
  Diagram diagram = diagram_of(title, board);
  diagram.lettered_columns = true;
  return diagram;
}

/// The position after the move that flips `answer`, or with `answer` listed as its moves.
Diagram showing(Diagram diagram, const std::string& title, Bitboard answer, Bitboard wrong) {
  diagram.title = title;
  if (diagram.move) diagram.squares[*diagram.move] = Diagram::kBlack;
  for (int square = 0; square < 64; ++square) {
    if ((answer >> square & 1) != 0) {
      diagram.squares[square] = diagram.move ? Diagram::kBlack : Diagram::kListed;
    }
    // By the bits, as a wrong bit on one of the mover's discs changes nothing that is drawn.
    if ((wrong >> square & 1) != 0) diagram.wrong.insert(square);
  }
  return diagram;
}

Diagram after_best_play(Game game) {
  std::string line;
  for (;;) {
    const Disc to_move = game.to_move;
    pass_if_stuck(game);
    const std::vector<Square> moves = legal_moves(game.board, game.to_move);
    if (moves.empty()) break;
    const Square best = std::ranges::min(moves, {}, [&](Square move) {
      Game next = game;
      play(next, move);
      const Call reply{discs_of(next.board, next.to_move),
                       discs_of(next.board, opposite(next.to_move)), 0, Function::solve};
      return static_cast<std::int64_t>(right_answer(reply));
    });
    line += (game.to_move == to_move ? " " : " pass ") + square_name(index_of(best));
    play(game, best);
  }
  return lettered(line.empty() ? "the game is over" : "best play:" + line, game.board);
}

}  // namespace

std::vector<Diagram> diagrams_of(const Failure& failure) {
  Call call = calls_in(failure.test.input).back();
  const Game game = game_of(call.mover, call.opponent);
  Diagram before = lettered("before", game.board);
  if (takes_square(call.function)) before.move = call.square;
  if (call.function == Function::solve) return {before, after_best_play(game)};

  const bool compared = failure.verdict == Verdict::WA && returns_squares(call.function);
  if (call.function == Function::last_flips) call.function = Function::flips;
  const Bitboard expected = right_answer(call);
  const Bitboard got = compared ? std::stoull(failure.run.output, nullptr, 16) : expected;
  std::vector<Diagram> diagrams{before, showing(before, "expected", expected, expected ^ got)};
  if (compared) diagrams.push_back(showing(before, "got", got, expected ^ got));
  return diagrams;
}

}  // namespace flipcheck::kernel
