N, M = map(int, input().split())
row, col, head = map(int, input().split())
place = [input().split() for _ in range(N)]

drow = [-1, 0, 1, 0]
dcol = [0, 1, 0, -1]


def rotate(h):
    h = h - 1
    if h <= 0:
        h = 3
    return h


while True:
    place[row][col] = '#'  # 청소
    check = False
    for k in range(4):
        head = rotate(head)
        if place[row + drow[head]][col + dcol[head]] == '0':
            row += drow[head]
            col += dcol[head]
            check = True
    if check == False:
        if place[row - drow[head]][col - dcol[head]] == 1:
            break
        row -= drow[head]
        col -= dcol[head]

total = 0
for i in range(1, N - 1):
    for j in range(1, M - 2):
        if place[i][j] == '#':
            total += 1
print(total)
