n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
far = 10**9
distance = [far, 0] + [far] * (n - 1)
for u, v, w in edges * n:
    distance[v] = min(distance[v], distance[u] + w)
    distance[u] = min(distance[u], distance[v] + w)
print(distance[n] if distance[n] < far else -1)
