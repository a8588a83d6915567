n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
ans = 0
while True:
    if a[r][c] == 0:
        a[r][c] = 2
        ans += 1
    moved = False
    for i in range(4):
        d = (d + 3) % 4
        nr, nc = r + dr[d], c + dc[d]
        if a[nr][nc] == 0:
            r, c = nr, nc
            moved = True
            break
    if not moved:
        d = (d + 2) % 4
        br, bc = r + dr[d], c + dc[d]
        if a[br][bc] == 1:
            break
        r, c = br, bc
print(ans)
