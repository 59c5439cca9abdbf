n=1..40; tree(n)
