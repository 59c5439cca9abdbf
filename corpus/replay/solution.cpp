// The transcript replay, as a contestant would write it.
#include <cstdio>
#include <cstring>

char board[8][8];

bool inside(int r, int c) { return r >= 0 && r < 8 && c >= 0 && c < 8; }

void flip_along(int r, int c, int down, int right) {
  const char own = board[r][c];
  const char other = own == '#' ? '*' : '#';
  int end = 1;
  while (inside(r + end * down, c + end * right) &&
         board[r + end * down][c + end * right] == other) {
    ++end;
  }
  if (!inside(r + end * down, c + end * right)) return;
  if (board[r + end * down][c + end * right] != own) return;
  for (int n = 1; n < end; ++n) board[r + n * down][c + n * right] = own;
}

void play(int r, int c, char colour) {
  board[r][c] = colour;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      if (down != 0 || right != 0) flip_along(r, c, down, right);
    }
  }
}

int main() {
  int games = 0;
  if (scanf("%d", &games) != 1) return 1;
  while (games-- > 0) {
    memset(board, '.', sizeof board);
    board[3][3] = board[4][4] = '*';
    board[3][4] = board[4][3] = '#';
    int moves = 0;
    if (scanf("%d", &moves) != 1) return 1;
    for (int turn = 0; turn < moves; ++turn) {
      int row = 0;
      char column = 0;
      if (scanf("%d %c", &row, &column) != 2) return 1;
      play(row - 1, column - 'A', turn % 2 == 0 ? '#' : '*');
    }
    printf("  A B C D E F G H\n");
    for (int r = 0; r < 8; ++r) {
      printf("%d", r + 1);
      for (const char square : board[r]) printf(" %c", square);
      printf("\n");
    }
  }
}
