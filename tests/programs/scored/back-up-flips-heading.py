import sys
input = sys.stdin.readline

# 북 동 남 서
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def dfs(x, y, d):
    global ans
    if graph[x][y] == 0:
        graph[x][y] = 2
        ans += 1

    for _ in range(4):
        nd = (d + 3) % 4
        nx = x + dx[nd]
        ny = y + dy[nd]
        if graph[nx][ny] == 0:
            dfs(nx, ny, nd)
            return
        d = nd

    nd = (d + 2) % 4
    nx = x + dx[nd]
    ny = y + dy[nd]
    if graph[nx][ny] == 1:
        return
    dfs(nx, ny, nd)


n, m = map(int, input().split())
r, c, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
ans = 0
dfs(r, c, d)
print(ans)
