from collections import deque

dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]

def get_left(d):
    if d == 0:
        return 3
    return d - 1

def get_back(d):
    return (d + 2) % 4

def bfs(r, c, d):
    q = deque()
    q.append((r, c, d))
    graph[r][c] = 2
    cnt = 1
    while q:
        y, x, d = q.popleft()
        temp = d
        for i in range(4):
            temp = get_left(temp)
            ny, nx = y + dy[temp], x + dx[temp]
            if 0 <= ny < n and 0 <= nx < m and graph[ny][nx] == 0:
                graph[ny][nx] = 2
                cnt += 1
                q.append((ny, nx, temp))
                break
            elif i == 3:
                b = get_back(d)
                ny, nx = y + dy[b], x + dx[b]
                if graph[ny][nx] == 1:
                    return cnt
                q.append((ny, nx, b))

n, m = map(int, input().split())
r, c, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
print(bfs(r, c, d))
