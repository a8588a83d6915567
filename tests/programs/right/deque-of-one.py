from collections import deque

N, M = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(N)]
visited = [[False] * M for _ in range(N)]

dr = (-1, 0, 1, 0)
dc = (0, 1, 0, -1)


def turn(d):
    if d == 0:
        return 3
    return d - 1


def bfs(r, c, d):
    q = deque()
    q.append((r, c, d))
    visited[r][c] = True
    result = 1

    while q:
        r, c, d = q.popleft()
        nd = d
        for i in range(4):
            nd = turn(nd)
            nr, nc = r + dr[nd], c + dc[nd]
            if nr < 0 or nr >= N or nc < 0 or nc >= M:
                continue
            if room[nr][nc] == 0 and not visited[nr][nc]:
                visited[nr][nc] = True
                result += 1
                q.append((nr, nc, nd))
                break
        else:
            # 후진
            br, bc = r - dr[d], c - dc[d]
            if room[br][bc] != 1:
                q.append((br, bc, d))
    return result


print(bfs(r, c, d))
