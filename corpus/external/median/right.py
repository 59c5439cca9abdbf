n = int(input())
a = sorted(map(float, input().split()))
print(f"{(a[(n - 1) // 2] + a[n // 2]) / 2:.9f}")
