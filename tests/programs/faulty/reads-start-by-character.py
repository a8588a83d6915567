class Robot:
    def __init__(self, y, x, head):
        self.y = y
        self.x = x
        self.head = head
        self.cleaned = 0

    def rotate(self):
        self.head = (self.head + 3) % 4

    def front(self):
        return self.y + DY[self.head], self.x + DX[self.head]

    def back(self):
        return self.y - DY[self.head], self.x - DX[self.head]


DY = [-1, 0, 1, 0]
DX = [0, 1, 0, -1]

h, w = map(int, input().split())
info = [int(ch) for ch in input() if ch.isdigit()]
room = [input().split() for _ in range(h)]
robot = Robot(info[0], info[1], info[2] % 4)

while 1:
    # 1. 현재 칸 청소
    if room[robot.y][robot.x] == '0':
        room[robot.y][robot.x] = '2'
        robot.cleaned += 1

    around = [room[robot.y + DY[i]][robot.x + DX[i]] for i in range(4)]

    if '0' in around:  # 3. 빈 칸이 있는 경우
        robot.rotate()
        fy, fx = robot.front()
        if room[fy][fx] == '0':
            robot.y, robot.x = fy, fx
    else:  # 2. 빈 칸이 없는 경우
        by, bx = robot.back()
        if room[by][bx] == '1':
            break
        robot.y, robot.x = by, bx

print(robot.cleaned)
