#include <iostream>
#include <cstdlib>
using namespace std;

int N, M, r, c, d;
int board[51][51];
bool visited[51][51];
int dx[4] = { -1, 0, 1, 0 };
int dy[4] = { 0, 1, 0, -1 };

void dfs(int x, int y, int dir, int sum) {
	for (int i = 0; i < 4; i++) {
		int nd = (dir + 3 - i) % 4;
		int nx = x + dx[nd];
		int ny = y + dy[nd];

		if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
		if (board[nx][ny] == 0 && !visited[nx][ny]) {
			visited[nx][ny] = true;
			dfs(nx, ny, nd, sum + 1);
		}
	}

	int backIdx = dir > 1 ? dir - 2 : dir + 2;
	int bx = x + dx[backIdx];
	int by = y + dy[backIdx];
	if (board[bx][by] == 0) {
		dfs(bx, by, backIdx, sum);
	}
	else {
		cout << sum << endl;
		exit(0);
	}
}

int main() {
	cin >> N >> M;
	cin >> r >> c >> d;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			cin >> board[i][j];
		}
	}
	visited[r][c] = true;
	dfs(r, c, d, 1);
	return 0;
}
