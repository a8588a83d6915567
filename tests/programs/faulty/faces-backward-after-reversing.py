import sys
sys.setrecursionlimit(10 ** 5)

dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]

def clean(y, x, way):
	global answer
	# 1. 현재 칸 청소
	if board[y][x] == 0:
		board[y][x] = 2
		answer += 1

	# 2. 왼쪽부터 탐색
	for k in range(1, 5):
		nw = (way - k) % 4
		ny = y + dy[nw]
		nx = x + dx[nw]
		if board[ny][nx] == 0:
			clean(ny, nx, nw)
			return

	back = (way + 2) % 4
	ny = y + dy[back]
	nx = x + dx[back]
	if board[ny][nx] == 1:
		return
	clean(ny, nx, back)


h, w = map(int, sys.stdin.readline().split())
sy, sx, sd = map(int, sys.stdin.readline().split())
board = []
for i in range(h):
	board.append(list(map(int, sys.stdin.readline().split())))

answer = 0
clean(sy, sx, sd)
# for b in board:
#     print(*b)
print(answer)
