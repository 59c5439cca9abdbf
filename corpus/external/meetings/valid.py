import sys

text = sys.stdin.read()
rows = [list(map(int, line.split())) for line in text.splitlines()]
assert text == "".join(" ".join(map(str, row)) + "\n" for row in rows)
(n,), *meetings = rows
assert 1 <= n <= 25 and len(meetings) == n and all(0 <= start < end <= 1000 for start, end in meetings)
