import sys
sys.setrecursionlimit(100000)


def get_left(d):
    if d == 0:
        return 1
    elif d == 1:
        return 0
    elif d == 2:
        return 1
    else:
        return 2


def clean(y, x, d, cnt):
    board[y][x] = 1
    nd = d
    for i in range(4):
        nd = get_left(nd)
        ny = y + dy[nd]
        nx = x + dx[nd]
        if board[ny][nx] == 0:
            clean(ny, nx, nd, cnt + 1)

    by = y - dy[d]
    bx = x - dx[d]
    if board[by][bx] == 1:
        print(cnt)
        sys.exit(0)
    clean(by, bx, d, cnt + 1)


dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]
n, m = map(int, input().split())
r, c, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
clean(r, c, d, 1)
