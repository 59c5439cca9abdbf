import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(t,) = rows[0]
assert 1 <= t <= 20 and len(rows) == 1 + 2 * t
for (n,), a in zip(rows[1::2], rows[2::2]):
    assert 1 <= n <= 20 and len(a) == n and all(1 <= x <= n for x in a)
