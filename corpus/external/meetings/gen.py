import random

n = 1 + int(random.random() * 25)
print(n)
for _ in range(n):
    print(*sorted(random.sample(range(1001), 2)))
