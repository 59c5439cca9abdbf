import random

t = random.randint(1, 30)
print(t)
for _ in range(t):
    n = random.randint(1, 16)
    print(n)
    print("".join(random.choice("()") for _ in range(n)))
