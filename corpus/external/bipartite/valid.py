import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n, m), *edges = rows
assert 2 <= n <= 12 and len(edges) == m <= 20 and len(set(map(frozenset, edges))) == m
assert all(1 <= u <= n and 1 <= v <= n and u != v for u, v in edges)
