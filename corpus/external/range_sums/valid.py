import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n, q), a, *queries = rows
assert 1 <= n <= 30 and len(a) == n and all(1 <= x <= 1000 for x in a) and 1 <= q <= 30 and len(queries) == q
assert all((kind == 1 and 1 <= x <= n and 1 <= y <= 1000) or (kind == 2 and 1 <= x <= y <= n) for kind, x, y in queries)
