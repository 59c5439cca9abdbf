import heapq

n, m = map(int, input().split())
near = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    near[u].append((v, w))
    near[v].append((u, w))
distance, queue = {1: 0}, [(0, 1)]
while queue:
    d, u = heapq.heappop(queue)
    for v, w in near[u]:
        if v not in distance or d + w < distance[v]:
            distance[v] = d + w
            heapq.heappush(queue, (d + w, v))
print(distance.get(n, -1))
