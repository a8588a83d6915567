#include <iostream>
#include <algorithm>
using namespace std;

int N, M, r, c, d;
int room[51][51];
int cleaned[51][51];
int dr[4] = { -1,0,1,0 };
int dc[4] = { 0,1,0,-1 };

void input() {
	cin >> N >> M;
	cin >> r >> c >> d;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			cin >> room[i][j];
		}
	}
}

int simulate() {
	int answer = 0;
	bool dirty;
	dirty = false;
	while (1) {
		// 1번
		if (cleaned[r][c] == 0) {
			cleaned[r][c] = ++answer;
		}
		for (int i = 0; i < 4; i++) {
			if (room[r + dr[i]][c + dc[i]] == 0 && cleaned[r + dr[i]][c + dc[i]] == 0) dirty = true;
		}
		// 2번
		if (!dirty) {
			if (room[r - dr[d]][c - dc[d]] == 1) break;
			r -= dr[d];
			c -= dc[d];
		}
		// 3번
		else {
			d = (d + 3) % 4;
			if (room[r + dr[d]][c + dc[d]] == 0 && cleaned[r + dr[d]][c + dc[d]] == 0) {
				r += dr[d];
				c += dc[d];
			}
		}
	}
	return answer;
}

int main() {
	input();
	cout << simulate();
	return 0;
}
