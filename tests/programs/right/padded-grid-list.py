def solution():
    n, m = map(int, input().split())
    r, c, d = map(int, input().split())

    # 테두리를 벽으로 한 겹 감싼다
    board = [[1] * (m + 2)]
    for _ in range(n):
        board.append([1] + list(map(int, input().split())) + [1])
    board.append([1] * (m + 2))

    di = [-1, 0, 1, 0]
    dj = [0, 1, 0, -1]

    now = [r + 1, c + 1]
    board[now[0]][now[1]] = 2
    answer = 1

    while True:
        for _ in range(4):
            d = (d + 3) % 4
            if board[now[0] + di[d]][now[1] + dj[d]] == 0:
                now[0] += di[d]
                now[1] += dj[d]
                board[now[0]][now[1]] = 2
                answer += 1
                break
        else:
            if board[now[0] - di[d]][now[1] - dj[d]] == 1:
                return answer
            now = [now[0] - di[d], now[1] - dj[d]]


print(solution())
