import sys
input = sys.stdin.readline

di = [-1, 0, 1, 0]
dj = [0, 1, 0, -1]

N, M = map(int, input().split())
si, sj, sd = map(int, input().split())
arr = []
for _ in range(M):
    arr.append(list(map(int, input().split())))

stack = [[si, sj, sd]]
res = 0

while stack:
    i, j, d = stack.pop()
    if arr[i][j] != 1:
        arr[i][j] = 9
        res += 1

    # 주변 4칸 확인
    blank = 0
    for k in range(4):
        if arr[i + di[k]][j + dj[k]] == 0:
            blank += 1

    if blank == 0:
        ni = i - di[d]
        nj = j - di[d]
        if arr[ni][nj] != 1:
            stack.append([ni, nj, d])
    else:
        while True:
            d = (d + 1) % 4
            ni = i + di[d]
            nj = j + dj[d]
            if arr[ni][nj] == 0:
                stack.append([ni, nj, d])
                break

print(res)
