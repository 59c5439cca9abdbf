n = int(input())
after = dict(enumerate(map(int, input().split()), 1))
cycles = 0
for at in range(1, n + 1):
    cycles += at in after
    while at in after:
        at = after.pop(at)
print(n - cycles)
