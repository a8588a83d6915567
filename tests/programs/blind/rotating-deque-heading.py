from collections import deque
import sys

input = sys.stdin.readline

row, col = map(int, input().split())
cur_r, cur_c, start = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(row)]
done = [[False] * col] * row

# way[0]이 현재 보는 방향
way = deque([(-1, 0), (0, 1), (1, 0), (0, -1)])
way.rotate(start)

answer = 0
spin = 0
while True:
    if not done[cur_r][cur_c]:
        done[cur_r][cur_c] = True
        answer += 1

    if spin == 3:
        spin = 0
        cur_r = cur_r - way[0][0]
        cur_c = cur_c + way[0][1]
        if wall[cur_r][cur_c]:
            break
        continue

    way.rotate(1)
    next_r = cur_r + way[0][0]
    next_c = cur_c + way[0][1]
    if not wall[next_r][next_c] and not done[next_r][next_c]:
        cur_r, cur_c = next_r, next_c
        spin = 0
    else:
        spin += 1

print(answer)
