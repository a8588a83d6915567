import sys
input = sys.stdin.readline
n, m = map(int, input().split())
x, y, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
cnt = 0
while True:
    if room[x][y] == 0:
        room[x][y] = 2
        cnt += 1
    for _ in range(4):
        d = (d + 3) % 4
        if room[x + dx[d]][y + dy[d]] == 0:
            x += dx[d]
            y += dy[d]
            break
    else:
        if room[x - dx[d]][y - dy[d]] == 1:
            break
        x -= dx[d]
        y -= dy[d]
print(" ", cnt, "\n")
