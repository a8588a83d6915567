import sys

n,m = map(int,sys.stdin.readline().split())
r,c,d = map(int,sys.stdin.readline().split())
board = []
for _ in range(n):
	board.append(list(map(int,sys.stdin.readline().split())))
visited = [[0]*m for _ in range(n)]
dr = [-1,0,1,0]
dc = [0,1,0,-1]

visited[r][c] = 1
cnt = 1
while 1:
	flag = 0
	for _ in range(4):
		d = (d+3)%4
		nr = r+dr[d]
		nc = c+dc[d]
		if 0<=nr<n and 0<=nc<m and board[nr][nc]==0:
			if visited[nr][nc]==0:
				visited[nr][nc] = 1
				cnt += 1
				r,c = nr,nc
				flag = 1
	if flag==0:
		if board[r-dr[d]][c-dc[d]]==1:
			print(cnt)
			break
		else:
			r,c = r-dr[d],c-dc[d]
