import sys

N, M = map(int, sys.stdin.readline().split())
x, y, d = map(int, sys.stdin.readline().split())
room = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
move = [[-1, 0], [0, 1], [1, 0], [0, -1]]


def check_around(x, y):
    for mx, my in move:
        if room[x + mx][y + my] == 0:
            return True
    return False


def rotate(d):
    if d == 0:
        return 3
    return d - 1


ans = 0
while True:
    if room[x][y] == 0:
        room[x][y] = 2
        ans += 1

    if check_around(x, y):
        if room[x + move[d][0]][y + move[d][1]] != 0:
            d = rotate(d)
        if room[x + move[d][0]][y + move[d][1]] == 0:
            x += move[d][0]
            y += move[d][1]
    else:
        bx = x - move[d][0]
        by = y - move[d][1]
        if room[bx][by] == 1:
            break
        x, y = bx, by

print(ans)
