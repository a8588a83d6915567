from typing import List

EMPTY, WALL, CLEAN = 0, 1, 2
DX = (-1, 0, 1, 0)
DY = (0, 1, 0, -1)


def simulate(grid: List[List[int]], x: int, y: int, d: int) -> int:
    count = 0
    while True:
        if grid[x][y] == EMPTY:
            grid[x][y] = CLEAN
            count += 1

        dirty = 0
        for d in range(4):
            if grid[x + DX[d]][y + DY[d]] == EMPTY:
                dirty += 1

        if dirty == 0:
            if grid[x - DX[d]][y - DY[d]] == WALL:
                return count
            x, y = x - DX[d], y - DY[d]
            continue

        d = (d - 1) % 4
        while grid[x + DX[d]][y + DY[d]] != EMPTY:
            d = (d - 1) % 4
        x, y = x + DX[d], y + DY[d]


def main():
    n, m = map(int, input().split())
    r, c, d = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    print(simulate(grid, r, c, d))


if __name__ == "__main__":
    main()
