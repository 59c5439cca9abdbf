import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n, m), *edges = rows
assert 2 <= n <= 15 and len(edges) == m <= 30 and len({frozenset(edge[:2]) for edge in edges}) == m
assert all(1 <= u <= n and 1 <= v <= n and u != v and 1 <= w <= 100 for u, v, w in edges)
