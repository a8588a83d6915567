n, m = map(int, input().split())
r, c, d = map(int, input().split())
li = []
for i in range(n):
    li.append(list(map(int, input().split())))

total = 0
while True:
    if li[r][c] == 0:
        li[r][c] = 5
        total += 1
    if li[r-1][c] != 0 and li[r+1][c] != 0 and li[r][c-1] != 0 and li[r][c+1] != 0:
        if d == 0 and li[r+1][c] != 1:
            r += 1
        elif d == 1 and li[r][c-1] != 1:
            c -= 1
        elif d == 2 and li[r-1][c] != 1:
            r -= 1
        elif d == 3 and li[r][c-1] != 1:
            c += 1
        else:
            break
    else:
        if d == 0: # 북 -> 서
            d = 3
            if li[r][c-1] == 0:
                c -= 1
        if d == 3: # 서 -> 남
            d = 2
            if li[r+1][c] == 0:
                r += 1
        elif d == 2: # 남 -> 동
            d = 1
            if li[r][c+1] == 0:
                c += 1
        else: # 동 -> 북
            d = 0
            if li[r-1][c] == 0:
                r -= 1
print(total)
