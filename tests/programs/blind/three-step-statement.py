N, M = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(N)]

move = [(-1, 0), (0, 1), (1, 0), (0, -1)]
result = 0


def has_dirty(r, c):
    for a, b in move:
        nr, nc = r + a, c + b
        if 0 <= nr < M and 0 <= nc < N:
            if room[nr][nc] == 0:
                return True
    return False


while True:
    # 1번
    if room[r][c] == 0:
        room[r][c] = -1
        result += 1

    # 2번
    if not has_dirty(r, c):
        br = r - move[d][0]
        bc = c - move[d][1]
        if room[br][bc] == 1:
            break
        r, c = br, bc
    # 3번
    else:
        d = (d - 1) % 4
        fr = r + move[d][0]
        fc = c + move[d][1]
        if room[fr][fc] != 1:
            r, c = fr, fc

print(result)
