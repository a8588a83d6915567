import sys
sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
ans = 0

def clean(r, c, d):
    global ans
    if a[r][c] == 0:
        a[r][c] = 2
        ans += 1
    for _ in range(4):
        d = (d - 1) % 4
        if a[r + dr[d]][c + dc[d]] == 0:
            clean(r + dr[d], c + dc[d], d)

clean(r, c, d)
print(ans)
