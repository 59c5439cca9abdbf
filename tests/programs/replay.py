"""A right and plain solution to replay."""
import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    board = {(4, 4): "*", (5, 5): "*", (4, 5): "#", (5, 4): "#"}
    for turn in range(int(next(words))):
        own, other = "#*" if turn % 2 == 0 else "*#"
        row, column = int(next(words)), ord(next(words)) - 64
        board[row, column] = own
        for down in (-1, 0, 1):
            for right in (-1, 0, 1):
                ray = [(row + n * down, column + n * right) for n in range(1, 9)]
                end = next(n for n, at in enumerate(ray) if board.get(at) != other)
                if board.get(ray[end]) == own:
                    board.update(dict.fromkeys(ray[:end], own))
    print("  A B C D E F G H")
    for row in range(1, 9):
        print(row, *(board.get((row, column), ".") for column in range(1, 9)))
