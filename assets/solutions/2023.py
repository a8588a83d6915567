n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = []
for _ in range(n):
    room.append(list(map(int, input().split())))

# {tables}
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
count = 0


def has_dirty_side(r, c):
    for k in range(4):
        if room[r + DR[k]][c + DC[k]] == 0:
            return True
    return False


# {cells}
while True:
    if room[r][c] == 0:  # 1 @is-dirty
        room[r][c] = 2  # @mark
        count += 1  # @count
    elif has_dirty_side(r, c):  # @may-turn
        d = (d + 3) % 4  # 3-1 @turn
        nr, nc = r + DR[d], c + DC[d]  # @ahead
        if room[nr][nc] == 0:  # @is-dirty-ahead
            r, c = nr, nc  # 3-2 @advance
    else:
        nr, nc = r - DR[d], c - DC[d]  # @behind
        if room[nr][nc] == 1:  # 2-2 @is-wall-behind
            break  # @stop
        r, c = nr, nc  # 2-1 @back-up
print(count)  # @print
