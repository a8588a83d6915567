h, w = map(int, input().split())
y, x, heading = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
down, across = [-1, 0, 1, 0], [0, 1, 0, -1]
done = 0
grid[y][x], looked = 2, 0
while looked < 4:
    heading = (heading + 3) % 4
    ny, nx = y + down[heading], x + across[heading]
    if grid[ny][nx] == 0:
        grid[ny][nx] = 2
        y, x = ny, nx
        done += 1
        looked = 0
    else:
        looked += 1
print(done)
