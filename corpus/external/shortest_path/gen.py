import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 15)
m = random.randint(0, min(30, n * (n - 1) // 2))
print(n, m)
used = set()
while len(used) < m:
    u, v = random.randint(1, n), random.randint(1, n)
    if u != v and frozenset((u, v)) not in used:
        used.add(frozenset((u, v)))
        print(u, v, random.randint(1, 100))
