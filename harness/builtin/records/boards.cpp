#include "harness/builtin/records/boards.hpp"

#include "harness/builtin/records/scanning.hpp"

namespace flipcheck::records {
namespace {

using reference::Disc;

std::optional<Disc> take_disc(std::string_view& text) {
  take_all(text, kBlanks);
  if (!starts_among(text, "Xx*Oo-.")) return std::nullopt;
  const char letter = text[0];
  text.remove_prefix(1);
  if (is_among(letter, "-.")) return Disc::none;
  return is_among(letter, "Oo") ? Disc::white : Disc::black;
}

bool take_fen_row(std::string_view& text, int row, reference::Board& board) {
  int column = 1;
  for (const char c : take_all(text, "pP12345678")) {
    if (column > 8) return false;
    if (is_among(c, "pP")) board[{row, column}] = c == 'p' ? Disc::black : Disc::white;
    column += is_among(c, "pP") ? 1 : c - '0';
  }
  return column == 9;
}

}  // namespace

std::optional<reference::Game> take_board(std::string_view& text) {
  std::string_view rest = text;
  reference::Game game;
  for (const reference::Square at : reference::all_squares()) {
    const std::optional<Disc> disc = take_disc(rest);
    if (!disc) return std::nullopt;
    game.board[at] = *disc;
  }
  game.to_move = take_disc(rest).value_or(Disc::none);
  // After a board with a square too many, the side would be taken from that square.
  std::string_view after = rest;
  if (game.to_move == Disc::none || take_disc(after).value_or(Disc::none) != Disc::none) {
    return std::nullopt;
  }
  text = rest;
  return game;
}

bool starts_like_a_board(std::string_view text) {
  constexpr int kEnough = 32;
  int squares = 0;
  while (squares < kEnough && take_disc(text)) ++squares;
  return squares == kEnough;
}

std::optional<reference::Game> board_in_fen(std::string_view text) {
  reference::Game game;
  take_all(text, kBlanks);
  for (int row = 8; row >= 1; --row) {
    if (!take_fen_row(text, row, game.board)) return std::nullopt;
    if (row > 1 && !take_prefix(text, "/")) return std::nullopt;
  }
  if (take_all(text, kBlanks).empty() || !starts_among(text, "bw")) return std::nullopt;
  game.to_move = text[0] == 'b' ? Disc::black : Disc::white;
  return game;
}

}  // namespace flipcheck::records
