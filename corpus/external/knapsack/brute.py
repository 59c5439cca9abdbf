n, capacity = map(int, input().split())
subsets = [(0, 0)]
for _ in range(n):
    w, v = map(int, input().split())
    subsets += [(weight + w, value + v) for weight, value in subsets]
print(max(value for weight, value in subsets if weight <= capacity))
