n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
di = [-1, 0, 1, 0]
dj = [0, 1, 0, -1]
cnt = 0

def clean(i, j, d):
    global cnt
    if a[i][j] == 0:
        a[i][j] = 2 # 청소 완료
        cnt += 1
    for k in range(4):
        nd = (d - k) % 4
        ni, nj = i + di[nd], j + dj[nd]
        if a[ni][nj] == 0:
            clean(ni, nj, nd)
    if a[i - di[d]][j - dj[d]] != 1:
        clean(i - di[d], j - dj[d], d)

clean(r, c, d)
print(cnt)
