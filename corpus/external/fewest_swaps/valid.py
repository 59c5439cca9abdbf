import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n,), p = rows
assert 1 <= n <= 50 and sorted(p) == list(range(1, n + 1))
