import time
from queue import Queue

began = time.time()
h, w = map(int, input().split())
q = Queue()
q.put(tuple(map(int, input().split())))
room = [list(map(int, input().split())) for _ in range(h)]
dy, dx = [-1, 0, 1, 0], [0, 1, 0, -1]
done = 0
while not q.empty():
    y, x, d = q.get()
    if room[y][x] == 0:
        room[y][x] = 2
        done += 1
    for _ in range(4):
        d = (d + 1) % 4
        if room[y + dy[d]][x + dx[d]] == 0:
            q.put((y + dy[d], x + dx[d], d))
            break
    else:
        if room[y - dy[d]][x - dx[d]] != 1:
            q.put((y - dy[d], x - dx[d], d))
print(done)
