s, p = input(), input()
count, at = 0, s.find(p)
while at >= 0:
    count, at = count + 1, s.find(p, at + 1)
print(count)
