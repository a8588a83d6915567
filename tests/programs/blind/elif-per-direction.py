N, M = map(int, input().split())
r, c, d = map(int, input().split())
arr = []
for i in range(N):
    arr.append(list(map(int, input().split())))

result = 0
while True:
    # 1번
    if arr[r][c] == 0:
        arr[r][c] = 2
        result += 1

    # 2번
    if arr[r-1][c] != 0 and arr[r+1][c] != 0 and arr[r][c-1] != 0 and arr[r][c-1] != 0:
        if d == 0:
            r += 1
        elif d == 1:
            c -= 1
        elif d == 2:
            r -= 1
        else:
            c -= 1
        if arr[r][c] == 1:
            break
    # 3번
    else:
        if d == 0:
            d = 3
            if arr[r][c-1] == 0:
                c -= 1
        elif d == 1:
            d = 0
            if arr[r-1][c] == 0:
                r -= 1
        elif d == 2:
            d = 1
            if arr[r][c+1] == 0:
                c += 1
        else:
            d = 2
            if arr[r+1][c] == 0:
                r += 1

print(result)
