n, m = map(int, input().split())
x, y, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
cnt = 0
turn_time = 0
while True:
    if board[x][y] == 0:
        board[x][y] = 2
        cnt += 1
    d = (d + 3) % 4
    nx, ny = x + dx[d], y + dy[d]
    if board[nx][ny] == 0:
        x, y = nx, ny
        continue
    turn_time += 1
    if turn_time == 4:
        nx, ny = x - dx[d], y - dy[d]
        if board[nx][ny] == 1:
            break
        x, y = nx, ny
        turn_time = 0
print(cnt)
