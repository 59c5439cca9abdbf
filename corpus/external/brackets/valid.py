import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d*\n([1-9]\d*\n[()]{1,16}\n){1,30}", text)
t, *words = text.split()
assert len(words) == 2 * int(t) and all(int(n) == len(s) for n, s in zip(words[::2], words[1::2]))
