import sys

(n, k, *a), output, answer = ([int(word) for word in open(path).read().split()] for path in sys.argv[1:4])
if output == [-1]:
    sys.exit(None if answer == [-1] else "there is such a pair")
if len(output) != 2 or output[0] == output[1] or not all(1 <= i <= n for i in output):
    sys.exit("expected two different places")
if sum(a[i - 1] for i in output) != k:
    sys.exit("the items do not add up to k")
