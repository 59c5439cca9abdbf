n = int(input())
a = list(map(int, input().split()))
ending_at = []
for x in a:
    ending_at.append(1 + max((length for y, length in zip(a, ending_at) if y < x), default=0))
print(max(ending_at))
