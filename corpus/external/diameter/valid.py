import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n,), *edges = rows
assert 1 <= n <= 40 and len(edges) == n - 1
part = {v: v for v in range(1, n + 1)}
for u, v in edges:
    assert part[u] != part[v]
    part = {w: part[u] if p == part[v] else p for w, p in part.items()}
