n=2..15 m=0..30; graph(n,m,simple) w=1..100
