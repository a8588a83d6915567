import sys

DIRS = [(-1, 0), (0, -1), (1, 0), (0, 1)]


class Robot:
    def __init__(self, row, col, head, board):
        self.row = row
        self.col = col
        self.head = head
        self.board = board
        self.cleaned = 0

    def clean(self):
        if self.board[self.row][self.col] == 0:
            self.board[self.row][self.col] = -1
            self.cleaned += 1

    def has_dirty(self):
        for i in range(3):
            a, b = DIRS[i]
            if self.board[self.row + a][self.col + b] == 0:
                return True
        return False

    def turn_and_go(self):
        self.head = (self.head + 3) % 4
        a, b = DIRS[self.head]
        if self.board[self.row + a][self.col + b] == 0:
            self.row += a
            self.col += b

    def go_back(self):
        a, b = DIRS[self.head]
        if self.board[self.row - a][self.col - b] != 0:
            return False
        self.row -= a
        self.col -= b
        return True


N, M = map(int, sys.stdin.readline().split())
r, c, d = map(int, sys.stdin.readline().split())
board = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]

robot = Robot(r - 1, c - 1, d, board)
while True:
    robot.clean()
    if robot.has_dirty():
        robot.turn_and_go()
    elif not robot.go_back():
        break
print(robot.cleaned)
