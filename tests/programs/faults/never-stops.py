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
    left = (d + 3) % 4
    if a[r + dr[left]][c + dc[left]] == 0:
        d, r, c = left, r + dr[left], c + dc[left]
    elif a[r + dr[left]][c + dc[left]] != 0:
        d = left
    elif a[r - dr[d]][c - dc[d]] != 1:
        r, c = r - dr[d], c - dc[d]
    else:
        break
print(ans)
