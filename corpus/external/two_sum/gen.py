import random as rd
import time

rd.seed(time.time())
n = rd.randint(2, 40)
print(n, rd.randint(2, 100))
for _ in range(n):
    print(rd.randint(1, 50), end=" ")
