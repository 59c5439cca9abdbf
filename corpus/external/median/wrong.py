n = int(input())
a = sorted(map(float, input().split()))
print(f"{a[n // 2]:.9f}")
