#include <cstdio>

int n, m;
int map[50][50];
int ret;
const int dy[] = { -1, 0, 1, 0 };
const int dx[] = { 0, 1, 0, -1 };

bool inside(int y, int x) {
	return 0 < y && y < n - 1 && 0 < x && x < m - 1;
}

void go(int y, int x, int dir, int tried) {
	if (map[y][x] == 0) {
		map[y][x] = 2;
		++ret;
	}

	// 한 바퀴 다 돌았을 때
	if (tried == 4) {
		int by = y + dy[(dir + 2) % 4];
		int bx = x + dx[(dir + 2) % 4];
		if (inside(by, bx)) {
			go(by, bx, dir, 0);
		}
		return;
	}

	int left = (dir + 3) % 4;
	int ny = y + dy[left];
	int nx = x + dx[left];
	if (inside(ny, nx) && map[ny][nx] == 0) {
		go(ny, nx, left, 0);
	}
	else {
		go(y, x, left, tried + 1);
	}
}

int main() {
	int r, c, d;
	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &r, &c, &d);
	for (int y = 0; y < n; ++y) {
		for (int x = 0; x < m; ++x) {
			scanf("%d", &map[y][x]);
		}
	}
	go(r, c, d, 0);
	printf("%d\n", ret);
	return 0;
}
