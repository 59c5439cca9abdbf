import random

tests = random.randint(1, 10)
print(tests)
for _ in range(tests):
    rows, columns = random.randint(1, 8), random.randint(1, 8)
    grid = [["#" if random.random() < 0.1 else "." for _ in range(columns)] for _ in range(rows)]
    grid[0][0] = grid[-1][-1] = "."
    print(rows, columns)
    for row in grid:
        print("".join(row))
