import sys

n, x = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
for asked in range(8):
    words = sys.stdin.readline().split()
    if len(words) != 2 or words[0] not in ("?", "!") or not words[1].isdigit():
        sys.exit("expected a question or an answer")
    if words[0] == "!":
        sys.exit(None if int(words[1]) == x else f"the number is {x}")
    if asked < 7:
        print("<" if x < int(words[1]) else ">=", flush=True)
sys.exit("too many questions")
