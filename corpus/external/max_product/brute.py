n = int(input())
a = list(map(int, input().split()))
print(max(a[i] * a[j] for j in range(n) for i in range(j)))
