dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]

h, w = map(int, input().split())
y, x, head = map(int, input().split())
place = [list(map(int, input().split())) for _ in range(h)]

clean_cnt = 0
running = True
while running:
    clean_cnt += 1
    place[y][x] = 2

    empty = 0
    for i in range(4):
        if place[y + dy[i]][x + dx[i]] == 0:
            empty += 1

    if empty == 0:
        back = (head + 2) % 4
        if place[y + dy[back]][x + dx[back]] == 1:
            running = False
        else:
            y += dy[back]
            x += dx[back]
    else:
        while True:
            if place[y + dy[head]][x + dx[head]] == 0:
                y += dy[head]
                x += dx[head]
                break
            head = (head + 3) % 4

print(clean_cnt)
