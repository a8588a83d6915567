from collections import deque

n, m = map(int, input().split())
r, c, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * n for _ in range(m)]

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def bfs(x, y, d):
    q = deque()
    q.append((x, y, d))
    cnt = 1

    while q:
        x, y, d = q.popleft()
        for i in range(4):
            d = (d + 1) % 4
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < m:
                if graph[nx][ny] == 0 and not visited[nx][ny]:
                    visited[nx][ny] = True
                    cnt += 1
                    q.append((nx, ny, d))
                    break
        else:
            bx, by = x - dx[d], y - dy[d]
            if graph[bx][by] != 1:
                q.append((bx, by, d))
    return cnt


print(bfs(r, c, d))
