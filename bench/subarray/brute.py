"""The greatest sum of a subarray, by trying each."""
n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[first:end]) for first in range(n) for end in range(first + 1, n + 1)))
