import sys
read = sys.stdin.readline

N, M = map(int, read().split())
R, C, D = map(int, read().split())
field = [read().split() for _ in range(N)]
step = [[-1, 0], [0, 1], [1, 0], [0, -1]]

def find_next(pos, d):
    for nd in ((d + 3) % 4, (d + 2) % 4, (d + 1) % 4, d):
        nxt = [pos[0] + step[nd][0], pos[1] + step[nd][1]]
        if 0 <= nxt[0] < N and 0 <= nxt[1] < M and field[nxt[0]][nxt[1]] == '0':
            return nxt, nd
    return None, d

now = [R - 1, C - 1]
field[now[0]][now[1]] = '#'
res = 0

while True:
    nxt, D = find_next(now, D)
    if nxt:
        now = nxt
        field[now[0]][now[1]] = '#'
        res += 1
    else:
        now = [now[0] - step[D][0], now[1] - step[D][1]]
        if not (0 <= now[0] < N and 0 <= now[1] < M) or field[now[0]][now[1]] == '1':
            break

for line in field:
    print(*line)
print(res)
