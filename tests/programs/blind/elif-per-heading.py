n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))

ans = 0
while 1:
    if a[r][c] == 0:
        a[r][c] = 1
        ans += 1

    if a[r-1][c] != 0 and a[r+1][c] != 0 and a[r][c-1] != 0 and a[r][c+1] != 0:
        if d == 0:
            r += 1
        elif d == 1:
            c -= 1
        elif d == 2:
            r -= 1
        else:
            c += 1
        if a[r][c] == 1:
            break
        continue

    if d == 0:
        d = 3
        if a[r][c-1] == 0:
            c -= 1
    elif d == 1:
        d = 0
        if a[r-1][c] == 0:
            r -= 1
    elif d == 2:
        d = 1
        if a[r][c+1] == 0:
            c -= 1
    elif d == 3:
        d = 2
        if a[r+1][c] == 0:
            r += 1

print(ans)
