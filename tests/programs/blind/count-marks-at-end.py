N, M = map(int, input().split())
si, sj, sd = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]

di = [-1, 0, 1, 0]
dj = [0, 1, 0, -1]


def solve(ci, cj, dr):
    while True:
        arr[ci][cj] = 2
        go = False
        for nd in ((dr + 3) % 4, (dr + 2) % 4, (dr + 1) % 4, dr):
            ni, nj = ci + di[nd], cj + dj[nd]
            if arr[ni][nj] == 0:
                ci, cj, dr = ni, nj, nd
                go = True
        if not go:
            bi, bj = ci - di[dr], cj - dj[dr]
            if arr[bi][bj] == 1:
                return
            ci, cj = bi, bj


solve(si, sj, sd)

ans = 0
for i in range(N):
    for j in range(N):
        if arr[i][j] == 2:
            ans += 1
print(ans)
