n = int(input())
misplaced = sum(i != x for i, x in enumerate(map(int, input().split()), 1))
print((misplaced + 1) // 2)
