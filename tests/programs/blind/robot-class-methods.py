import sys


class Robot:
    DIRS = [(-1, 0), (0, -1), (1, 0), (0, 1)]

    def __init__(self, r, c, d, room):
        self.r = r
        self.c = c
        self.d = d
        self.room = room
        self.count = 0

    def clean(self):
        if self.room[self.r][self.c] == 0:
            self.room[self.r][self.c] = 2
            self.count += 1

    def turn(self):
        self.d = (self.d + 3) % 4

    def look(self, step):
        dr, dc = self.DIRS[self.d]
        return self.room[self.r + dr * step][self.c + dc * step]

    def go(self, step):
        dr, dc = self.DIRS[self.d]
        self.r += dr * step
        self.c += dc * step

    def run(self):
        while True:
            self.clean()
            moved = False
            for _ in range(4):
                self.turn()
                if self.look(1) == 0:
                    self.go(1)
                    moved = True
                    break
            if moved:
                continue
            if self.look(-1) == 0:
                self.go(-1)
            else:
                return self.count


n, m = map(int, sys.stdin.readline().split())
r, c, d = map(int, sys.stdin.readline().split())
room = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
robot = Robot(r - 1, c - 1, d, room)
print(robot.run())
