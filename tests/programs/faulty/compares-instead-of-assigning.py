class Robot:
    def __init__(self, row, col, head):
        self.row = row
        self.col = col
        self.head = head
        self.count = 0

    def rotate(self):
        # 반시계 90도
        if self.head == 0:
            self.head = 3
        elif self.head == 1:
            self.head = 0
        elif self.head == 2:
            self.head == 1
        else:
            self.head = 2

    def front(self):
        a, b = DIRS[self.head]
        return self.row + a, self.col + b

    def rear(self):
        a, b = DIRS[self.head]
        return self.row - a, self.col - b


DIRS = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}

N, M = map(int, input().split())
robot = Robot(*map(int, input().split()))
area = [list(map(int, input().split())) for _ in range(N)]

while True:
    if area[robot.row][robot.col] == 0:
        area[robot.row][robot.col] = -1
        robot.count += 1

    dirty = any(area[robot.row + a][robot.col + b] == 0 for a, b in DIRS.values())

    if dirty:  # 주변 4칸 중 청소되지 않은 빈 칸이 있는 경우
        robot.rotate()
        i, j = robot.front()
        if area[i][j] == 0:
            robot.row, robot.col = i, j
    else:  # 없는 경우
        i, j = robot.rear()
        if area[i][j] == 1:
            break
        robot.row, robot.col = i, j

print(robot.count)
