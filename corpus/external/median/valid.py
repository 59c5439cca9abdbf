import re
import sys

text = sys.stdin.read()
real = r"((0|[1-9]\d{0,2})\.\d\d|1000\.00)"
n = len(text.split()) - 1
assert n <= 60 and re.fullmatch(rf"{n}\n{real}( {real})*\n", text)
