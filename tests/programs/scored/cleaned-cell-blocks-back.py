def has_dirty(r, c):
    return any(arr[r + a][c + b] == 0 for a, b in delta.values())


delta = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}
left = {0: 3, 1: 0, 2: 1, 3: 2}

N, M = map(int, input().split())
r, c, d = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]

while True:
    # 1. 현재 칸 청소
    arr[r][c] = 2

    # 3. 주변 4칸 중 청소되지 않은 빈 칸이 있는 경우
    if has_dirty(r, c):
        d = left[d]
        a, b = delta[d]
        if not arr[r + a][c + b]:
            r, c = r + a, c + b
    # 2. 없는 경우
    else:
        a, b = delta[d]
        if arr[r - a][c - b]: break
        r, c = r - a, c - b

print(sum(row.count(2) for row in arr))
