#include <stdio.h>
#define MAX 50

typedef struct {
	int y;
	int x;
	int dir;
} Robot;

int board[MAX][MAX];
int clean[MAX][MAX];
int dy[4] = { -1,0,1,0 };
int dx[4] = { 0,1,0,-1 };

int main() {
	int n, m;
	Robot rb;
	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &rb.y, &rb.x, &rb.dir);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			scanf("%d", &board[i][j]);
		}
	}

	int ans = 1;
	int rot = 0;
	clean[rb.y][rb.x] = 1;

	while (1) {
		if (rot == 4) {
			int by = rb.y - dy[rb.dir];
			int bx = rb.x - dx[rb.dir];
			if (board[by][bx] == 1) break;
			rb.y = by;
			rb.x = bx;
			rot = 0;
		}
		rb.dir = (rb.dir + 3) % 4;
		int ny = rb.y + dy[rb.dir];
		int nx = rb.x + dx[rb.dir];
		if (board[ny][nx] == 0 && clean[ny][nx] == 0) {
			rb.y = ny;
			rb.x = nx;
			clean[ny][nx] = 1;
			ans++;
		}
		else {
			rot++;
		}
	}
	printf("%d", ans);
	return 0;
}
