// An Othello game in progress, on two bitboards.
#pragma once

#include <string>
#include <utility>

#include "flips.hpp"

namespace flipcheck {
namespace impl {

class Game {
 public:
  Game(Kernel kernel, Bitboard black, Bitboard white, bool black_to_move)
      : kernel_(flip_kernel(kernel)), mover_(black), opponent_(white) {
    if (!black_to_move) change_sides();
  }

  Bitboard black() const { return black_to_move_ ? mover_ : opponent_; }
  Bitboard white() const { return black_to_move_ ? opponent_ : mover_; }
  Bitboard legal_moves() const { return kernel_.moves(mover_, opponent_); }

  /// Plays on `square`, after a pass if the side to move has no move. False if that is illegal.
  bool play(int square) {
    // A move that flips proves that there is no pass, so the usual case needs no move list.
    if (try_move(square)) return true;
    if (legal_moves() != 0) return false;
    change_sides();
    return try_move(square);
  }

  /// The rest of a sentence that starts with the illegal move on `square`.
  std::string why_illegal(int square, std::string (*notation)(int)) const {
    std::string text = std::string(" is not legal for ") + (black_to_move_ ? "Black" : "White") +
                       (is_taken(square) ? ": the square is taken." : ": it flips nothing.") +
                       " Legal moves:";
    if (legal_moves() == 0) return text + " none";
    for (Bitboard rest = legal_moves(); rest != 0; rest = without_lowest(rest)) {
      text += ' ' + notation(lowest(rest));
    }
    return text;
  }

  /// 0 for an empty square, 1 for black and 2 for white.
  int colour_at(int square) const {
    return static_cast<int>(has(black(), square)) + 2 * static_cast<int>(has(white(), square));
  }

 private:
  bool is_taken(int square) const { return has(mover_ | opponent_, square); }

  void change_sides() {
    std::swap(mover_, opponent_);
    black_to_move_ = !black_to_move_;
  }

  bool try_move(int square) {
    if (is_taken(square)) return false;
    const Bitboard flipped = kernel_.flips(mover_, opponent_, square);
    if (flipped == 0) return false;
    mover_ |= flipped | bit(square);
    opponent_ ^= flipped;
    change_sides();
    return true;
  }

  FlipKernel kernel_;
  Bitboard mover_;
  Bitboard opponent_;
  bool black_to_move_ = true;
};

inline char row_digit(int square) { return static_cast<char>('1' + square / 8); }

/// Whether `c` is one of the eight characters from `first` on.
inline bool among_eight(char c, char first) { return c >= first && c < first + 8; }

}  // namespace impl
}  // namespace flipcheck
