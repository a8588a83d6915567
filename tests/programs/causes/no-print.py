h, w = map(int, input().split())
y, x, heading = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
down, across = [-1, 0, 1, 0], [0, 1, 0, -1]
while grid[y][x] != 1:
    grid[y][x] = 2
    for _ in range(4):
        heading = (heading + 3) % 4
        if grid[y + down[heading]][x + across[heading]] == 0:
            y += down[heading]
            x += across[heading]
            break
    else:
        y -= down[heading]
        x -= across[heading]
done = len([cell for row in grid for cell in row if cell == 2])
