#include <stdio.h>

int board[52][52];
int dir_x[4] = { 0, 1, 0, -1 };
int dir_y[4] = { -1, 0, 1, 0 };

int run(int x, int y, int dir) {
	int got = 0;

	if (board[y][x] == 0) {
		board[y][x] = 2;
		got = 1;
	}

	for (int i = 3; i >= 0; i--) {
		int nd = (dir + i) % 4;
		if (board[y + dir_y[nd]][x + dir_x[nd]] == 0)
			return got + run(x + dir_x[nd], y + dir_y[nd], nd);
	}

	if (board[y - dir_y[dir]][x - dir_x[dir]] == 1)
		return got;
	return got + run(x - dir_x[dir], y - dir_y[dir], dir);
}

int main() {
	int H, W, x, y, dir;

	scanf("%d %d", &H, &W);
	scanf("%d %d %d", &x, &y, &dir);

	/* 바깥은 전부 벽으로 채운다 */
	for (int i = 0; i < 52; i++)
		for (int j = 0; j < 52; j++)
			board[i][j] = 1;

	for (int i = 1; i <= H; i++)
		for (int j = 1; j <= W; j++)
			scanf("%d", &board[i][j]);

	printf("%d\n", run(x + 1, y + 1, dir));
	return 0;
}
