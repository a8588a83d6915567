import sys
sys.setrecursionlimit(100000)

dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]

def clean(y, x, d):
    global cnt
    # 현재 위치를 청소한다
    if not check[y][x]:
        check[y][x] = 1
        cnt += 1

    for _ in range(4):
        left = (d + 3) % 4
        ny, nx = y + dy[left], x + dx[left]
        if MAP[ny][nx] == 0 and not check[ny][nx]:
            clean(ny, nx, left)
            return
        d = left

    back = (d + 2) % 4
    ny, nx = y + dy[back], x + dx[back]
    if MAP[ny][nx] == 1:
        return
    clean(ny, nx, d)

N, M = map(int, input().split())
sy, sx, sd = map(int, input().split())
MAP = [list(map(int, input().split())) for _ in range(N)]
check = [[0] * M for _ in range(N)]

cnt = 0
clean(sy, sx, sd)
print(cnt)
