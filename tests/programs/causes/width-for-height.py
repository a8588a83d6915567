h, w = map(int, input().split())
y, x, heading = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
down, across = [-1, 0, 1, 0], [0, 1, 0, -1]
done = 0
while True:
    done += grid[y][x] == 0
    grid[y][x] = 2
    for _ in range(4):
        heading = (heading + 3) % 4
        if y + down[heading] < h and x + across[heading] < h and grid[y + down[heading]][x + across[heading]] == 0:
            y += down[heading]
            x += across[heading]
            break
    else:
        if grid[y - down[heading]][x - across[heading]] != 1:
            y -= down[heading]
            x -= across[heading]
        else:
            break
print(done)
