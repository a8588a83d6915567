import sys
input = sys.stdin.readline

n, m = map(int, input().split())
x, y, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]

# 북 동 남 서
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

graph[x][y] = 2
result = 1

while True:
    moved = False
    nd = d

    for _ in range(4):
        nd = (nd + 3) % 4
        nx = x + dx[nd]
        ny = y + dy[nd]

        if graph[nx][ny] == 0:
            graph[nx][ny] = 2
            result += 1
            x, y = nx, ny
            moved = True
            break

    # 네 방향 모두 청소할 곳이 없는 경우
    if not moved:
        if graph[x - dx[d]][y - dy[d]] == 1:
            break
        x -= dx[d]
        y -= dy[d]

print(result)
