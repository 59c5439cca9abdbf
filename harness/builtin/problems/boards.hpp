// What the two Othello problems share: choosing moves, turning boards and drawing them.
// It plays by the reference's rules, so a fault in impl/ cannot change or spoil an input.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/builtin/diagram.hpp"
#include "harness/engine/choices.hpp"
#include "reference/othello_rules.hpp"

namespace flipcheck {

using reference::Board;
using reference::Disc;
using reference::Game;
using reference::Square;

inline constexpr int kSymmetries = 8;

/// Symmetry 0 is the identity. Those below 4 also keep the opening position.
Square image_of(Square at, int symmetry);

Square any_square(Choices& choices);

/// A legal move of the side to move, if it has one.
using Player = std::function<std::optional<Square>(Choices&, const Game&)>;

std::optional<Square> any_move(Choices& choices, const Game& game);

/// Plays a move with the highest `merit`, which sees the game after the move.
Player preferring(std::function<int(const Game& after, Square move)> merit);

bool on_edge(Square at);

Diagram diagram_of(std::string title, const Board& board, std::optional<Square> move = {});

/// The position that `move` is played from, titled with whose move it is.
Diagram diagram_before(Game game, Square move);

}  // namespace flipcheck
