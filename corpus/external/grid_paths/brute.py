def ways(grid, r, c):
    if r < 0 or c < 0 or grid[r][c] == "#":
        return 0
    return 1 if r == c == 0 else ways(grid, r - 1, c) + ways(grid, r, c - 1)


for _ in range(int(input())):
    rows, columns = map(int, input().split())
    print(ways([input() for _ in range(rows)], rows - 1, columns - 1))
