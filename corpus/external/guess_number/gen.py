from random import randint

n = randint(1, 100)
print(n, randint(1, n))
