import os
import sys
import threading

words = list(map(int, os.read(0, 1 << 20).split()))
h, w = words[0], words[1]
room = [words[5 + i * w:5 + i * w + w] for i in range(h)]
dy, dx = [-1, 0, 1, 0], [0, 1, 0, -1]


def clean(y, x, d):
    new = 1 if room[y][x] == 0 else 0
    room[y][x] = 2
    for _ in range(4):
        d = (d + 1) % 4
        if room[y + dy[d]][x + dx[d]] == 0:
            return new + clean(y + dy[d], x + dx[d], d)
    if room[y - dy[d]][x - dx[d]] == 1:
        return new
    return new + clean(y - dy[d], x - dx[d], d)


def main():
    print(clean(words[2], words[3], words[4]))


sys.setrecursionlimit(10 ** 6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
