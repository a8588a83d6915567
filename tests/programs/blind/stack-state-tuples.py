import sys
read = sys.stdin.readline

dy = [1, 0, -1, 0]
dx = [0, 1, 0, -1]

N, M = map(int, read().split())
sy, sx, sd = map(int, read().split())
matrix = [list(map(int, read().split())) for _ in range(N)]

stack = [(sy, sx, sd)]
res = 1

while stack:
    y, x, d = stack.pop()
    temp = d
    found = False

    for i in range(4):
        temp = (d + 3) % 4
        ny = y + dy[temp]
        nx = x + dx[temp]
        if 0 <= ny < N and 0 <= nx < M and matrix[ny][nx] == 0:
            matrix[ny][nx] = 2
            res += 1
            stack.append((ny, nx, temp))
            found = True
            break

    # 네 방향 모두 갈 곳이 없는 경우
    if not found:
        rev = (d + 2) % 4
        ny = y + dy[rev]
        nx = x + dx[rev]
        if matrix[ny][nx] != 1:
            stack.append((ny, nx, rev))

print(res)
