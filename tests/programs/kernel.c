/* A right flip kernel. The tests put a fault where FAULT stands. */
#include <stdint.h>

#ifndef FAULT
#define FAULT
#endif

#ifdef __cplusplus
extern "C"
#endif
uint64_t flipcheck_flips(uint64_t mover, uint64_t opponent, int square) {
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
  FAULT;
  return flips;
}
