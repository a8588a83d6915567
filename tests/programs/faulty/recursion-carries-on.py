# 백준 14503 로봇 청소기
import sys
sys.setrecursionlimit(10 ** 6)

dr = (-1, 0, 1, 0)
dc = (0, 1, 0, -1)


def dfs(r, c, d):
    global ans
    if arr[r][c] == 0:
        arr[r][c] = -1
        ans += 1

    for k in range(4):
        d = (d - 1) % 4
        nr, nc = r + dr[d], c + dc[d]
        if arr[nr][nc] == 0:
            dfs(nr, nc, d)

    # 후진
    br, bc = r - dr[d], c - dc[d]
    if arr[br][bc] == 1:
        print(ans)
        return
    dfs(br, bc, d)


N, M = map(int, input().split())
R, C, D = map(int, input().split())
arr = []
for _ in range(N):
    arr.append(list(map(int, input().split())))

ans = 0
dfs(R, C, D)
