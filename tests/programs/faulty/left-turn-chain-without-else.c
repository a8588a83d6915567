#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int room[51][51];
int n, m;
int x, y, dir;

void turn_left() {
	if (dir == 0) dir = 3;
	if (dir == 3) dir = 2;
	else if (dir == 2) dir = 1;
	else if (dir == 1) dir = 0;
}

int front() {
	if (dir == 0) return room[y - 1][x];
	if (dir == 1) return room[y][x + 1];
	if (dir == 2) return room[y + 1][x];
	return room[y][x - 1];
}

//k가 1이면 전진, -1이면 후진
void go(int k) {
	if (dir == 0) y -= k;
	else if (dir == 1) x += k;
	else if (dir == 2) y += k;
	else x -= k;
}

int main() {
	int clean = 0;
	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &y, &x, &dir);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < m; j++) {
			scanf("%d", &room[i][j]);
		}
	}

	while (room[y][x] != 1) {
		int found = 0;
		if (room[y][x] == 0) {
			room[y][x] = 5;
			clean++;
		}
		for (int t = 0; t < 4; t++) {
			turn_left();
			if (front() == 0) {
				found = 1;
				break;
			}
		}
		if (found) go(1);
		else go(-1);
	}
	printf("%d", clean);
	return 0;
}
