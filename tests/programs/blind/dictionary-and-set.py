import sys

left = {0: 3, 1: 0, 2: 1, 3: 2}
front = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}
back = {0: (1, 0), 1: (0, -1), 2: (-1, 0), 3: (0, -1)}

N, M = map(int, sys.stdin.readline().split())
x, y, d = map(int, sys.stdin.readline().split())
area = []
for _ in range(N):
    area.append(list(map(int, sys.stdin.readline().split())))

cleaned = set()
working = True

while working:
    cleaned.add((y, x))
    found = False
    tries = 0

    while tries < 3 and not found:
        d = left[d]
        tries += 1
        ny = y + front[d][0]
        nx = x + front[d][1]
        if area[ny][nx] == 0 and (ny, nx) not in cleaned:
            y, x = ny, nx
            found = True

    if not found:
        ny = y + back[d][0]
        nx = x + back[d][1]
        if area[ny][nx] == 1:
            working = False
        else:
            y, x = ny, nx

print(len(cleaned))
