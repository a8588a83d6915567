class Robot:
    DIRS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

    def __init__(self, r, c, d, room):
        self.r, self.c, self.d = r, c, d
        self.room = room
        self.visited = [[False] * len(room[0])] * len(room)
        self.count = 0

    def clean(self):
        if not self.visited[self.r][self.c]:
            self.visited[self.r][self.c] = True
            self.count += 1

    def is_dirty(self, r, c):
        return self.room[r][c] == 0 and not self.visited[r][c]

    def rotate(self):
        self.d = (self.d + 1) % 4

    def step(self):
        for _ in range(4):
            self.rotate()
            dr, dc = self.DIRS[self.d]
            if self.is_dirty(self.r + dr, self.c + dc):
                self.r += dr
                self.c += dc
                return True
        dr, dc = self.DIRS[self.d]
        if self.room[self.r - dr][self.c - dc] == 1:
            return False
        self.r -= dr
        self.c -= dc
        return True


def main():
    n, m = map(int, input().split())
    r, c, d = map(int, input().split())
    robot = Robot(r, c, d, [list(map(int, input().split())) for _ in range(n)])
    robot.clean()
    while robot.step():
        robot.clean()
    print(robot.count)


main()
