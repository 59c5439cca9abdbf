// Runs a kernel that it is linked with against reference/. Exit 1 says that they differ.
// It takes one question, `moves|flips MOVER OPPONENT SQUARE`, or asks about random boards.
#include <cstdint>
#include <random>
#include <string>

#include "reference/othello_rules.hpp"

extern "C" std::uint64_t flipcheck_moves(std::uint64_t mover, std::uint64_t opponent);
extern "C" std::uint64_t flipcheck_flips(std::uint64_t mover, std::uint64_t opponent, int square);

using namespace flipcheck::reference;

namespace {

std::uint64_t set_of(const std::vector<Square>& squares) {
  std::uint64_t set = 0;
  for (const Square at : squares) set |= std::uint64_t{1} << (8 * (at.row - 1) + at.column - 1);
  return set;
}

bool agrees(const std::string& function, std::uint64_t mover, std::uint64_t opponent, int square) {
  Board board;
  for (int index = 0; index < 64; ++index) {
    if (mover >> index & 1) board[all_squares()[index]] = Disc::black;
    if (opponent >> index & 1) board[all_squares()[index]] = Disc::white;
  }
  // No kernel can be blamed for what is not a question.
  if ((mover & opponent) != 0) return true;
  if (function == "moves") {
    return flipcheck_moves(mover, opponent) == set_of(legal_moves(board, Disc::black));
  }
  const Square move = all_squares().at(square);
  return board[move] != Disc::none ||
         flipcheck_flips(mover, opponent, square) == set_of(flipped_by(board, move, Disc::black));
}

bool agrees_on_random_boards() {
  std::mt19937_64 random(1);
  for (int n = 0; n < 20000; ++n) {
    const int square = n % 64;
    const std::uint64_t filled = (random() | random() | random()) & ~(std::uint64_t{1} << square);
    const std::uint64_t mover = filled & random() & random();
    if (!agrees("moves", mover, filled ^ mover, 0) ||
        !agrees("flips", mover, filled ^ mover, square)) {
      return false;
    }
  }
  return true;
}

}  // namespace

int main(int count, char** words) {
  if (count != 5) return agrees_on_random_boards() ? 0 : 1;
  const auto set = [&](int n) { return std::stoull(words[n], nullptr, 16); };
  return agrees(words[1], set(2), set(3), std::stoi(words[4])) ? 0 : 1;
}
