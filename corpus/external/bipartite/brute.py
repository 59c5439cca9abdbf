n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
colourings = range(0, 2 << n, 4)
print("YES" if any(all((bits >> u ^ bits >> v) & 1 for u, v in edges) for bits in colourings) else "NO")
