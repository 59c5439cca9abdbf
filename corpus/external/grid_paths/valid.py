import re
import sys

first, *lines, last = sys.stdin.read().split("\n")
assert re.fullmatch(r"[1-9]|10", first) and last == ""
for _ in range(int(first)):
    assert re.fullmatch(r"[1-8] [1-8]", lines[0])
    r, c = map(int, lines[0].split())
    grid, lines = lines[1 : r + 1], lines[r + 1 :]
    assert len(grid) == r and all(re.fullmatch(rf"[.#]{{{c}}}", row) for row in grid)
    assert grid[0][0] == grid[-1][-1] == "."
assert not lines
