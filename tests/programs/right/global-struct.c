#include <stdio.h>

struct {
	int y, x, dir;
} robot;

int N, M;
int room[50][50];
int dy[4] = { -1, 0, 1, 0 };
int dx[4] = { 0, 1, 0, -1 };

int check(void) {
	for (int i = 0; i < 4; i++) {
		if (room[robot.y + dy[i]][robot.x + dx[i]] == 0) return 1;
	}
	return 0;
}

int main(void) {
	int count = 0;

	scanf("%d %d", &N, &M);
	scanf("%d %d %d", &robot.y, &robot.x, &robot.dir);
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			scanf("%d", &room[i][j]);
		}
	}

	for (;;) {
		if (room[robot.y][robot.x] == 0) {
			room[robot.y][robot.x] = 2;
			count++;
		}

		if (check()) {
			robot.dir = (robot.dir + 3) % 4; // 반시계 방향
			int ny = robot.y + dy[robot.dir];
			int nx = robot.x + dx[robot.dir];
			if (room[ny][nx] == 0) {
				robot.y = ny;
				robot.x = nx;
			}
		}
		else {
			int ny = robot.y - dy[robot.dir];
			int nx = robot.x - dx[robot.dir];
			if (room[ny][nx] == 1) break;
			robot.y = ny;
			robot.x = nx;
		}
	}

	printf("%d", count);
	return 0;
}
