import sys
sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]


def clean(r, c, d):
    global answer
    if board[r][c] == 0:
        board[r][c] = 2
        answer += 1

    for _ in range(4):
        d = (d + 3) % 4
        nr = r + dr[d]
        nc = c + dc[d]
        if board[nr][nc] == 0:
            clean(nr, nc, d)

    # 후진
    back = (d + 2) % 4
    nr = r + dr[back]
    nc = c + dc[back]
    if board[nr][nc] == 1:
        return
    clean(nr, nc, d)


N, M = map(int, input().split())
R, C, D = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
answer = 0
clean(R, C, D)
print(answer)
