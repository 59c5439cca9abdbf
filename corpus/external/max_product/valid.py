import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n,), a = rows
assert 2 <= n <= 200000 and len(a) == n and all(1 <= x <= 10**9 for x in a)
