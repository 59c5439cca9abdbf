n, capacity = map(int, input().split())
best = [0] * (capacity + 1)
for _ in range(n):
    w, v = map(int, input().split())
    for room in range(capacity, w - 1, -1):
        best[room] = max(best[room], best[room - w] + v)
print(best[capacity])
