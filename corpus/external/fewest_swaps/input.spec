n=1..50; p=perm(n)
