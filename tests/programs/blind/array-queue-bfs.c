#include <stdio.h>

struct node {
	int x, y, d;
};

struct node queue[100];
int front, rear;
int N, M;
int map[51][51];
int dx[] = { -1, 0, 1, 0 };
int dy[] = { 0, 1, 0, -1 };

void push(int x, int y, int d) {
	queue[rear].x = x;
	queue[rear].y = y;
	queue[rear].d = d;
	rear++;
}

int bfs(int r, int c, int d) {
	int cnt = 1;
	map[r][c] = 2;
	push(r, c, d);

	while (front < rear) {
		struct node cur = queue[front++];
		int go = 0;
		for (int i = 0; i < 4; i++) {
			int nd = (cur.d + 4 - i) % 4;
			int nx = cur.x + dx[nd];
			int ny = cur.y + dy[nd];
			if (map[nx][ny] == 0) {
				map[nx][ny] = 2;
				cnt++;
				push(nx, ny, cur.d);
				go = 1;
			}
		}
		if (!go) {
			int bx = cur.x - dx[cur.d];
			int by = cur.y - dy[cur.d];
			if (map[bx][by] == 1) break;
			push(bx, by, cur.d);
		}
	}
	return cnt;
}

int main() {
	int r, c, d;
	scanf("%d %d", &N, &M);
	scanf("%d %d %d", &r, &c, &d);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			scanf("%d", &map[i][j]);
	printf("%d", bfs(r, c, d));
	return 0;
}
