import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n,), a = rows
assert 1 <= n <= 100 and len(a) == n and all(-100 <= x <= 100 for x in a)
