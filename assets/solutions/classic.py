n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = []
for _ in range(n):
    room.append(list(map(int, input().split())))

# {tables}
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
count = 0
turns = 0

# {cells}
while True:
    if room[r][c] == 0:  # 1 @is-dirty
        room[r][c] = 2  # @mark
        count += 1  # @count
    elif turns < 4:  # @may-turn
        d = (d + 3) % 4  # @turn
        nr, nc = r + DR[d], c + DC[d]  # @ahead
        if room[nr][nc] == 0:  # 2a @is-dirty-ahead
            r, c = nr, nc  # @advance
            turns = 0  # @forget-turns
        else:  # 2b
            turns += 1  # @count-turn
    else:
        nr, nc = r - DR[d], c - DC[d]  # @behind
        if room[nr][nc] == 1:  # 2d @is-wall-behind
            break  # @stop
        r, c = nr, nc  # 2c @back-up
        turns = 0  # @forget-turns-again
print(count)  # @print
