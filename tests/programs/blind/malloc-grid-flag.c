#include <stdio.h>
#include <stdlib.h>

int main(void) {
	int row, col, y, x, d;
	int count = 0, moved = 0;
	int py[4] = { -1, 0, 1, 0 };
	int px[4] = { 0, 1, 0, -1 };

	scanf("%d %d", &row, &col);
	scanf("%d %d %d", &y, &x, &d);

	int** board = (int**)malloc(sizeof(int*) * row);
	for (int i = 0; i < row; i++) {
		board[i] = (int*)malloc(sizeof(int) * col);
		for (int j = 0; j < col; j++)
			scanf("%d", &board[i][j]);
	}

	while (board[y][x] != 1) {
		if (board[y][x] == 0) {
			board[y][x] = 7;
			count += 1;
		}

		for (int t = 0; t < 4; t++) {
			d = (d == 0) ? 3 : d - 1;
			if (board[y + py[d]][x + px[d]] == 0) {
				y = y + py[d];
				x = x + px[d];
				moved = 1;
				break;
			}
		}

		if (moved == 0) {
			int b = (d + 1) % 4;
			y = y + py[b];
			x = x + px[b];
		}
	}

	printf("%d\n", count);

	for (int i = 0; i < row; i++)
		free(board[i]);
	free(board);
	return 0;
}
