import sys
input = sys.stdin.readline

n, m = map(int, input().split())
r, c, d = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * m for _ in range(n)]

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

cnt = 1

while True:
    flag = 0
    for _ in range(4):
        d = (d + 1) % 4
        nx = r + dx[d]
        ny = c + dy[d]
        if 0 <= nx < n and 0 <= ny < m and arr[nx][ny] == 0:
            if not visited[nx][ny]:
                visited[nx][ny] = True
                cnt += 1
                r = nx
                c = ny
                flag = 1
                break
    if flag == 0:  # 네 방향 모두 청소 불가
        if arr[r - dx[d]][c - dy[d]] == 1:
            print(cnt)
            break
        else:
            r, c = r - dx[d], c - dy[d]
