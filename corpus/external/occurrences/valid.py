import re
import sys

assert re.fullmatch(r"[a-c]{1,200}\n[a-c]{1,4}\n", sys.stdin.read())
