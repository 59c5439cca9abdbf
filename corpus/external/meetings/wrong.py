meetings = [tuple(map(int, input().split())) for _ in range(int(input()))]
held = free_from = 0
for start, end in sorted(meetings):
    if start >= free_from:
        held, free_from = held + 1, end
print(held)
