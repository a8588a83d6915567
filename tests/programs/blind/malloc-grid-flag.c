#include <stdio.h>
#include <stdlib.h>

int main(void) {
	int N, M, x, y, dir;
	int dx[4] = { 0, 1, 0, -1 };
	int dy[4] = { -1, 0, 1, 0 };
	int cnt = 0, moved = 0;

	scanf("%d %d", &N, &M);
	scanf("%d %d %d", &x, &y, &dir);

	int** map = (int**)malloc(sizeof(int*) * N);
	for (int i = 0; i < N; i++) {
		map[i] = (int*)malloc(sizeof(int) * M);
		for (int j = 0; j < M; j++)
			scanf("%d", &map[i][j]);
	}

	while (1) {
		if (map[y][x] == 0) {
			map[y][x] = 2;
			cnt++;
		}
		for (int i = 0; i < 4; i++) {
			dir = (dir + 1) % 4;
			int nx = x + dx[dir];
			int ny = y + dy[dir];
			if (map[ny][nx] == 0) {
				x = nx;
				y = ny;
				moved = 1;
				break;
			}
		}
		if (moved == 0) {
			x -= dx[dir];
			y -= dy[dir];
			if (map[y][x] == 1) break;
		}
	}

	printf("%d\n", cnt);
	for (int i = 0; i < N; i++)
		free(map[i]);
	free(map);
	return 0;
}
