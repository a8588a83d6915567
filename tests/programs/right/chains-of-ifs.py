n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = []
for _ in range(n):
    room.append(list(map(int, input().split())))
count = 0

turn = 0
while True:
    if room[r][c] == 0:
        room[r][c] = 2
        count += 1
    left = (d + 3) % 4
    if left == 0:
        nr, nc = r - 1, c
    elif left == 1:
        nr, nc = r, c + 1
    elif left == 2:
        nr, nc = r + 1, c
    else:
        nr, nc = r, c - 1
    if turn < 4 and room[nr][nc] == 0:
        d = left
        r, c = nr, nc
        turn = 0
    elif turn < 4:
        d = left
        turn += 1
    else:
        if d == 0:
            br, bc = r + 1, c
        elif d == 1:
            br, bc = r, c - 1
        elif d == 2:
            br, bc = r - 1, c
        else:
            br, bc = r, c + 1
        if room[br][bc] == 1:
            break
        r, c = br, bc
        turn = 0
print(count)
