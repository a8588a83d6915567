import sys


class Vacuum:
    STEP = ((-1, 0), (0, 1), (1, 0), (0, -1))

    def __init__(self, r, c, d, room):
        self.r, self.c, self.d = r, c, d
        self.room = room
        self.count = 0

    def peek(self, d):
        dr, dc = self.STEP[d]
        return self.room[self.r + dr][self.c + dc]

    def move(self, d):
        self.r += self.STEP[d][0]
        self.c += self.STEP[d][1]

    def run(self):
        while True:
            if self.room[self.r][self.c] == 0:
                self.room[self.r][self.c] = 2
                self.count += 1

            if any(self.peek(k) == 0 for k in range(4)):
                self.d = (self.d - 1) % 4  # 반시계 회전
                if self.peek(self.d) == 0:
                    self.move(self.d)
            elif self.peek((self.d + 2) % 4) != 1:
                self.move((self.d + 2) % 4)
            else:
                return self.count


n, m = map(int, sys.stdin.readline().split())
r, c, d = map(int, sys.stdin.readline().split())
room = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]

print(Vacuum(r, c, d, room).run())
