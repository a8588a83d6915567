N, M = map(int, input().split())
x, y, d = map(int, input().split())
MAP = [[*map(int, input().split())] for _ in range(N)]
check = [[False] * M for _ in range(N)]
dx, dy = (-1, 0, 1, 0), (0, 1, 0, -1)

answer = 0
rot = 0
while rot <= 4:
    if not check[x][y]:
        check[x][y] = True
        answer += 1

    if rot == 4:  # 후진
        bx, by = x + dx[d - 2], y + dy[d - 2]
        if MAP[bx][by] == 1:
            rot = 0
            break
        x, y = bx, by

    d = (d - 1) % 4
    tx, ty = x + dx[d], y + dy[d]
    if MAP[tx][ty] == 0 and not check[tx][ty]:
        x, y = tx, ty
        rot = 0
    else:
        rot += 1

print(answer)
