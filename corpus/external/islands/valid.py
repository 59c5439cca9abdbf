import re
import sys

text = sys.stdin.read()
r, c = map(int, text.split()[:2])
assert 1 <= r <= 15 and 1 <= c <= 15 and re.fullmatch(rf"{r} {c}\n([.#]{{{c}}}\n){{{r}}}", text)
