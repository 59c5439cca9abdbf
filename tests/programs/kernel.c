/* A right kernel. The tests put a fault where FAULT stands, or one of the other names ending so. */
#include <stdint.h>

#ifndef FAULT
#define FAULT
#endif

#define pop __builtin_popcountll

#ifdef __cplusplus
extern "C" {
#endif

static uint64_t flipped(uint64_t mover, uint64_t opponent, int square) {
  uint64_t flips = 0;
  for (int way = 0; way < 9; ++way) {
    uint64_t run = 0;
    int row = square / 8, column = square % 8;
    for (;;) {
      row += way / 3 - 1, column += way % 3 - 1;
      if (row < 0 || row > 7 || column < 0 || column > 7) break;
      const uint64_t at = (uint64_t)1 << (row * 8 + column);
      if (mover & at) flips |= run;
      if (!(opponent & at)) break;
      run |= at;
    }
  }
  return flips;
}

uint64_t flipcheck_flips(uint64_t mover, uint64_t opponent, int square) {
  uint64_t flips = flipped(mover, opponent, square);
  FAULT;
  return flips;
}

#ifdef MOVES_FAULT
uint64_t flipcheck_moves(uint64_t mover, uint64_t opponent) {
  uint64_t moves = 0;
  for (uint64_t rest = ~(mover | opponent); rest; rest &= rest - 1) {
    if (flipped(mover, opponent, __builtin_ctzll(rest))) moves |= rest & -rest;
  }
  MOVES_FAULT;
  return moves;
}
#endif

#ifdef LAST_FAULT
int flipcheck_last_flips(uint64_t mover, uint64_t opponent, int square) {
  int count = pop(flipped(mover, opponent, square));
  LAST_FAULT;
  return count;
}
#endif

#ifdef SOLVE_FAULT
#ifndef MOST_MOVES
#define MOST_MOVES 64
#endif

static int score_of(uint64_t mover, uint64_t opponent, int passed) {
  int best = -65, moves = 0;
  for (uint64_t rest = ~(mover | opponent); rest; rest &= rest - 1) {
    const uint64_t flips = flipped(mover, opponent, __builtin_ctzll(rest));
    if (flips && ++moves > MOST_MOVES) break;
    const int score = flips ? -score_of(opponent ^ flips, mover | flips | (rest & -rest), 0) : -65;
    if (score > best) best = score;
  }
  if (best > -65) return best;
  const int lead = pop(mover) - pop(opponent);
  const int empty = pop(~(mover | opponent));
  SOLVE_FAULT;
  if (!passed) return -score_of(opponent, mover, 1);
  return lead > 0 ? lead + empty : lead < 0 ? lead - empty : 0;
}

int flipcheck_solve(uint64_t mover, uint64_t opponent) { return score_of(mover, opponent, 0); }
#endif

#ifdef __cplusplus
}
#endif
