import random

n = random.randint(2, 12)
pairs = [(u, v) for u in range(1, n + 1) for v in range(u + 1, n + 1)]
random.shuffle(pairs)
m = random.randint(0, min(20, len(pairs)))
print(n, m)
for u, v in pairs[:m]:
    print(u, v)
