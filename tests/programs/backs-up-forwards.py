n, m = map(int, input().split())
x, y, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
answer = 0
while True:
    if board[x][y] == 0:
        board[x][y] = 2
        answer += 1
    for _ in range(4):
        d = (d + 3) % 4
        if board[x + dx[d]][y + dy[d]] == 0:
            x, y = x + dx[d], y + dy[d]
            break
    else:
        back = (d + 4) % 4  # 뒤쪽
        bx, by = x + dx[back], y + dy[back]
        if board[bx][by] == 1:
            break
        x, y = bx, by
print(answer)
