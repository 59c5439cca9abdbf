import random

print(9)
print(*(random.randint(1, 99) for _ in range(9)))
