from collections import deque

N, M = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(N)]
move = [(-1, 0), (0, -1), (1, 0), (0, 1)]

def bfs(r, c, d):
    q = deque()
    q.append((r, c, d))
    room[r][c] = -1
    result = 1
    while q:
        y, x, dir = q.popleft()
        print(y, x, dir)
        for i in range(1, 5):
            nd = (dir + i) % 4
            ny, nx = y + move[nd][0], x + move[nd][1]
            if 0 <= ny < N and 0 <= nx < M and room[ny][nx] == 0:
                room[ny][nx] = -1
                result += 1
                q.append((ny, nx, nd))
                break
        else:  # 네 방향 모두 청소할 곳이 없음
            by, bx = y - move[dir][0], x - move[dir][1]
            if room[by][bx] != 1:
                q.append((by, bx, dir))
    return result

print(bfs(r, c, d))
