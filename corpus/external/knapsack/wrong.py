n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
total = 0
for w, v in sorted(items, key=lambda item: -item[1] / item[0]):
    if w <= room:
        room, total = room - w, total + v
print(total)
