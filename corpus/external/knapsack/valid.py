import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n, c), *items = rows
assert 1 <= n <= 10 and 1 <= c <= 100 and len(items) == n and all(1 <= w <= 50 and 1 <= v <= 100 for w, v in items)
