# 백준 14503 로봇 청소기
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
x, y, d = map(int, input().split())

graph = []
for _ in range(n):
    graph.append(list(input().split()))

visited = [[0] * m for _ in range(n)]

# 북 동 남 서
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

visited[x][y] = 1
cnt = 1

while True:
    flag = 0
    for _ in range(4):
        d = (d + 3) % 4
        nx = x + dx[d]
        ny = y + dy[d]
        if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == 0:
            if visited[nx][ny] == 0:
                visited[nx][ny] = 1
                cnt += 1
                x, y = nx, ny
                flag = 1
                break

    if flag == 0:  # 네 방향 모두 못 가는 경우
        if graph[x - dx[d]][y - dy[d]] != 0:
            print(cnt)
            break
        else:
            x, y = x - dx[d], y - dy[d]
