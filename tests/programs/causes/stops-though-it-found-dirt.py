h, w = map(int, input().split())
y, x, heading = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
down, across = [-1, 0, 1, 0], [0, 1, 0, -1]


def dirty_side():
    for turn in range(1, 5):
        way = (heading - turn) % 4
        if grid[y + down[way]][x + across[way]] == 0:
            return way


done = 0
while True:
    grid[y][x] = 2
    done += 1
    way = dirty_side()
    if not way:
        break
    y, x, heading = y + down[way], x + across[way], way
print(done)
