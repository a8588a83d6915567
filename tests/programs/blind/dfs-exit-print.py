import sys
sys.setrecursionlimit(100000)

n, m = map(int, input().split())
r, c, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
visit = [[0 for _ in range(n)] for _ in range(m)]

# 상 우 하 좌
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def dfs(x, y, d, cnt):
    visit[x][y] = 1
    nd = d
    for i in range(4):
        nd = (d + 3) % 4
        nx = x + dx[nd]
        ny = y + dy[nd]
        if graph[nx][ny] == 0 and visit[nx][ny] == 0:
            dfs(nx, ny, nd, cnt + 1)

    bx = x - dx[d]
    by = y - dy[d]
    if graph[bx][by] == 1 or visit[bx][by] == 1:
        print(cnt)
        sys.exit(0)
    else:
        dfs(bx, by, d, cnt)


dfs(r, c, d, 0)
