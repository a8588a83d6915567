h, w = map(int, input().split())
y, x, heading = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
down, across = [-1, 0, 1, 0], [0, -1, 0, 1]
grid[y][x] = 2
done = 1
for _ in range(3000):
    for turn in range(1, 5):
        way = (heading + turn) % 4
        ny, nx = y + down[way], x + across[way]
        if grid[ny][nx] == 0:
            heading = way
            y, x = ny, nx
            grid[y][x] = 2
            done += 1
            break
        heading = way
    else:
        if grid[y - down[heading]][x - across[heading]] == 1:
            break
        y, x = y - down[heading], x - across[heading]
print(done)
