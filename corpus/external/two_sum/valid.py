import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n, k), a = rows
assert 2 <= n <= 40 and 2 <= k <= 100 and len(a) == n and all(1 <= x <= 50 for x in a)
