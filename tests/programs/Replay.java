// A right and plain solution to replay.
import java.util.Arrays;
import java.util.Scanner;

public class Replay {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    StringBuilder out = new StringBuilder();
    for (int games = in.nextInt(); games > 0; --games) {
      char[][] board = new char[10][10];
      for (char[] row : board) Arrays.fill(row, '.');
      board[4][4] = board[5][5] = '*';
      board[4][5] = board[5][4] = '#';
      for (int turn = 0, moves = in.nextInt(); turn < moves; ++turn) {
        char own = "#*".charAt(turn % 2), other = "*#".charAt(turn % 2);
        int row = in.nextInt(), column = in.next().charAt(0) - '@';
        board[row][column] = own;
        for (int way = 0; way < 9; ++way) {
          int down = way / 3 - 1, right = way % 3 - 1, end = 1;
          while (board[row + end * down][column + end * right] == other) ++end;
          if (board[row + end * down][column + end * right] != own) continue;
          while (--end > 0) board[row + end * down][column + end * right] = own;
        }
      }
      out.append("  A B C D E F G H\n");
      for (int row = 1; row <= 8; ++row) {
        out.append(row);
        for (int column = 1; column <= 8; ++column) out.append(' ').append(board[row][column]);
        out.append('\n');
      }
    }
    System.out.print(out);
  }
}
