import sys
sys.setrecursionlimit(10 ** 5)
input = sys.stdin.readline

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]


def dfs(r, c, d):
    global answer
    if room[r][c] == 0:
        room[r][c] = 2
        answer += 1

    for _ in range(4):
        d = (d + 3) % 4
        nr = r + dr[d]
        nc = c + dc[d]
        if room[nr][nc] == 0:
            dfs(nr, nc, d)

    back = (d + 2) % 4
    nr = r + dr[back]
    nc = c + dc[back]
    if room[nr][nc] == 1:
        return
    dfs(nr, nc, back)


N, M = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(N)]
answer = 0
dfs(r, c, d)
print(answer)
