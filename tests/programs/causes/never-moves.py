h, w = map(int, input().split())
y, x, heading = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
down, across = [-1, 0, 1, 0], [0, 1, 0, -1]
last = h - 1
grid[y][x] = 2
done, looked = 1, 0
while looked < 4:
    heading = (heading + 3) % 4
    looked += 1
    ny, nx = y + down[last], x + across[last]
    if grid[ny][nx] == 0:
        grid[ny][nx] = 2
        y, x, looked = ny, nx, 0
        done += 1
print(done)
