left = {0: 3, 1: 0, 2: 1, 3: 2}
front = {0: (0, -1), 1: (1, 0), 2: (0, 1), 3: (-1, 0)}
rear = {0: (0, 1), 1: (-1, 0), 2: (0, 1), 3: (1, 0)}

h, w = map(int, input().split())
x, y, look = map(int, input().split())
field = [input().split() for _ in range(h)]

total = 0
working = True

while working:
    if field[y][x] != '1':
        field[y][x] = '*'
        total += 1

    moved = False
    for _ in range(4):
        look = left[look]
        mx, my = front[look]
        if field[y + my][x + mx] == '0':
            x += mx
            y += my
            moved = True
            break

    if moved:
        continue

    mx, my = rear[look]
    if field[y + my][x + mx] == '1':
        working = False
    else:
        x += mx
        y += my

print(total)
