// 4x4 Yin-Yang, as a contestant would write it. A stone is reversed once for each neighbour that is
// filled later, so minimax needs one result for each set of empty squares.
#include <algorithm>
#include <cstdio>

const int kUnknown = 99;
int gains[1 << 16];

int neighbours(int at) {
  int set = 0;
  if (at / 4 > 0) set |= 1 << (at - 4);
  if (at / 4 < 3) set |= 1 << (at + 4);
  if (at % 4 > 0) set |= 1 << (at - 1);
  if (at % 4 < 3) set |= 1 << (at + 1);
  return set;
}

// +1 if a stone on `at` keeps its colour while the squares of `empty` are filled, else -1.
int lasting(int at, int empty) { return __builtin_parity(neighbours(at) & empty) == 0 ? 1 : -1; }

// The mover's stones minus the other side's, among those that are still to be placed.
int gain(int empty) {
  if (empty == 0) return 0;
  if (gains[empty] != kUnknown) return gains[empty];
  int best = -kUnknown;
  for (int at = 0; at < 16; ++at) {
    if ((empty >> at & 1) == 0) continue;
    best = std::max(best, lasting(at, empty) - gain(empty ^ 1 << at));
  }
  return gains[empty] = best;
}

int main() {
  int stones[16];
  int empty = 0;
  for (int at = 0; at < 16; ++at) {
    if (scanf("%d", &stones[at]) != 1) return 1;
    if (stones[at] == 0) empty |= 1 << at;
  }
  int margin = 0;
  for (int at = 0; at < 16; ++at) {
    if (stones[at] != 0) margin += stones[at] == 1 ? lasting(at, empty) : -lasting(at, empty);
  }
  std::fill(gains, gains + (1 << 16), kUnknown);
  const int sign = __builtin_parity(empty) == 0 ? 1 : -1;
  margin += sign * gain(empty);
  const int black = (16 + margin) / 2;
  printf("%s\n%d %d\n", black > 8 ? "Meruem" : "Komugi", black, 16 - black);
}
