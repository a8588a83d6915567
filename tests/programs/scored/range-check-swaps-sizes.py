import sys
input = sys.stdin.readline

def in_range(x, y):
    return 0 <= x < n and 0 <= y < m

def solution(x, y, d):
    dxs, dys = [0, 1, 0, -1], [-1, 0, 1, 0]
    cleaned = {(x, y)}
    while True:
        moved = False
        for _ in range(4):
            d = 3 if d == 0 else d - 1
            nx, ny = x + dxs[d], y + dys[d]
            if not in_range(nx, ny):
                continue
            if maps[ny][nx] == 1 or (nx, ny) in cleaned:
                continue
            cleaned.add((nx, ny))
            x, y = nx, ny
            moved = True
            break
        if moved:
            continue
        x -= dxs[d]
        y -= dys[d]
        if not in_range(x, y) or maps[y][x] == 1:
            return len(cleaned)

if __name__ == "__main__":
    n, m = map(int, input().split())
    r, c, d = map(int, input().split())
    maps = [list(map(int, input().split())) for _ in range(n)]
    print(solution(c, r, d))
