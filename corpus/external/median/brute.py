n = int(input())
a = list(map(float, input().split()))
while len(a) > 2:
    a.remove(min(a))
    a.remove(max(a))
print(sum(a) / len(a))
