print(input().count(input()))
