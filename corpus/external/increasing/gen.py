import random

n = 40
print(n)
print(*[random.randint(1, 30) for _ in range(n)])
