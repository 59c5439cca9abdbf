// The Othello command simulator, as a contestant would write it.
#include <cstdio>

const int kRowStep[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int kColumnStep[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

char board[8][9];
char side;

char other(char colour) { return colour == 'B' ? 'W' : 'B'; }

bool inside(int r, int c) { return r >= 0 && r < 8 && c >= 0 && c < 8; }

int run_length(int r, int c, int d) {
  int length = 0;
  r += kRowStep[d], c += kColumnStep[d];
  while (inside(r, c) && board[r][c] == other(side)) {
    r += kRowStep[d], c += kColumnStep[d], ++length;
  }
  return inside(r, c) && board[r][c] == side ? length : 0;
}

bool legal(int r, int c) {
  if (board[r][c] != '-') return false;
  for (int d = 0; d < 8; ++d) {
    if (run_length(r, c, d) > 0) return true;
  }
  return false;
}

int moves[64];

int find_moves() {
  int found = 0;
  for (int at = 0; at < 64; ++at) {
    if (legal(at / 8, at % 8)) moves[found++] = at;
  }
  return found;
}

void list_moves() {
  const int found = find_moves();
  if (found == 0) printf("No legal move.");
  for (int n = 0; n < found; ++n) {
    printf("%s(%d,%d)", n == 0 ? "" : " ", moves[n] / 8 + 1, moves[n] % 8 + 1);
  }
  printf("\n");
}

void flip_from(int r, int c) {
  for (int way = 0; way < 8; ++way) {
    for (int n = run_length(r, c, way); n > 0; --n) {
      board[r + n * kRowStep[way]][c + n * kColumnStep[way]] = side;
    }
  }
}

int count(char colour) {
  int discs = 0;
  for (int at = 0; at < 64; ++at) discs += board[at / 8][at % 8] == colour ? 1 : 0;
  return discs;
}

void move(int r, int c) {
  if (find_moves() == 0) side = other(side);
  board[r][c] = side;
  flip_from(r, c);
  side = other(side);
  printf("Black - %2d White - %2d\n", count('B'), count('W'));
}

int main() {
  int games = 0;
  if (scanf("%d", &games) != 1) return 1;
  for (int game = 0; game < games; ++game) {
    if (game > 0) printf("\n");
    for (char* row : board) {
      if (scanf("%8s", row) != 1) return 1;
    }
    if (scanf(" %c", &side) != 1) return 1;
    char command[4];
    while (scanf("%3s", command) == 1 && command[0] != 'Q') {
      if (command[0] == 'L') list_moves();
      if (command[0] == 'M') move(command[1] - '1', command[2] - '1');
    }
    for (const char* row : board) printf("%s\n", row);
  }
}
