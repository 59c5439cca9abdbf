n = int(input())
near = {v: [] for v in range(1, n + 1)}
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)


def height(v, parent):
    return max((1 + height(u, v) for u in near[v] if u != parent), default=0)


print(max(height(v, 0) for v in near))
