meetings = [tuple(map(int, input().split())) for _ in range(int(input()))]
ending_with = {}
for start, end in sorted(meetings):
    ending_with[start, end] = 1 + max((count for (_, last), count in ending_with.items() if last <= start), default=0)
print(max(ending_with.values()))
