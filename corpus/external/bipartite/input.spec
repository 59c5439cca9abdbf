n=2..12 m=0..20; graph(n,m,simple)
