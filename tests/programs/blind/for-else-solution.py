def solution(n, m, x, y, d, maps):
    dx = [-1, 0, 1, 0]
    dy = [0, 1, 0, -1]
    maps[x][y] = 2
    answer = 1

    while True:
        for i in range(4):
            nd = (d - i) % 4
            nx = x + dx[nd]
            ny = y + dy[nd]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            if maps[nx][ny] == 0:
                maps[nx][ny] = 2
                answer += 1
                x, y = nx, ny
                break
        else:
            x -= dx[d]
            y -= dy[d]
            if maps[x][y] == 1:
                break
            answer += 1

    return answer


if __name__ == "__main__":
    n, m = map(int, input().split())
    x, y, d = map(int, input().split())
    maps = [list(map(int, input().split())) for _ in range(n)]
    print(solution(n, m, x, y, d, maps))
