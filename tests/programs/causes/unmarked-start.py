h, w = map(int, input().split())
y, x, heading = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
down, across = [-1, 0, 1, 0], [0, 1, 0, -1]
seen = [[0] * w for _ in range(h)]
done = 1
while True:
    for _ in range(4):
        heading = (heading + 3) % 4
        ny, nx = y + down[heading], x + across[heading]
        if grid[ny][nx] == 0 and seen[ny][nx] == 0:
            seen[ny][nx] = 1
            done += 1
            y, x = ny, nx
            break
    else:
        break
print(done)
