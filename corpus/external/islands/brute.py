rows, columns = map(int, input().split())
land = {(r, c) for r in range(rows) for c, cell in enumerate(input()) if cell == "#"}
count = 0
while land:
    count += 1
    edge = {land.pop()}
    while edge:
        edge = land & {near for r, c in edge for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        land -= edge
print(count)
