size = list(map(int, input().split()))
info = list(map(int, input().split()))
pos = [info[0], info[1]]
bang = info[2]

place = []
for i in range(size[1]):
    place.append(list(map(int, input().split())))

ga = [0, 1, 0, -1]
se = [-1, 0, 1, 0]

num = 0
end = False
while not end:
    place[pos[0]][pos[1]] = 5
    num = num + 1
    turn = 0

    while True:
        bang = bang - 1
        if bang < 0:
            bang = bang + 4
        turn = turn + 1

        if place[pos[0] + se[bang]][pos[1] + ga[bang]] == 0:
            pos = [pos[0] + se[bang], pos[1] + ga[bang]]
            break

        if turn >= 4:
            if place[pos[0] + se[bang]][pos[1] + ga[bang]] == 1:
                end = True
                break
            pos = [pos[0] - se[bang], pos[1] - ga[bang]]

print(num)
