def in_range(a, b):
    return 0 <= a < N and 0 <= b < N


def solution(r, c, d):
    cleaned = set()

    while True:
        for k in range(4):
            nd = (d - k) % 4
            nr = r + delta[nd][0]
            nc = c + delta[nd][1]
            if not in_range(nr, nc):
                continue
            if MAP[nr][nc] == 1 or (nr, nc) in cleaned:
                continue
            cleaned.add((nr, nc))
            r, c = nr, nc
            break
        else:
            # 후진
            r -= delta[d][0]
            c -= delta[d][1]
            if MAP[r][c] == 1:
                return len(cleaned)


delta = ((-1, 0), (0, 1), (1, 0), (0, -1))
N, M = map(int, input().split())
R, C, D = map(int, input().split())
MAP = [list(map(int, input().split())) for _ in range(N)]
print(solution(R, C, D))
