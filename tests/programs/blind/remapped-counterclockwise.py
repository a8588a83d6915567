n, m = map(int, input().split())
r, c, d = map(int, input().split())
maps = []
for _ in range(n):
    maps.append([int(v) for v in input().split()])

# 북 서 남 동
steps = [(-1, 0), (0, -1), (1, 0), (0, 1)]
if d == 1:
    d = 3

check = [[0 for _ in range(m)] for _ in range(n)]
check[r][c] = 1
fail = 0

while True:
    if fail < 4:
        d = (d + 1) % 4
        tr = r + steps[d][0]
        tc = c + steps[d][1]
        if maps[tr][tc] == 0 and check[tr][tc] == 0:
            check[tr][tc] = 1
            r, c = tr, tc
            fail = 0
        else:
            fail += 1
    else:
        tr = r - steps[d][0]
        tc = c - steps[d][1]
        if maps[tr][tc] == 1 or check[tr][tc] == 1:
            break
        r, c = tr, tc
        fail = 0

print(sum(map(sum, check)))
