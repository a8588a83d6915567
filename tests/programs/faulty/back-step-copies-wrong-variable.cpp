#include <iostream>
using namespace std;

int n, m, x, y, d, ans;
int board[51][51];
int dx[] = { -1,0,1,0 };
int dy[] = { 0,1,0,-1 };

int main() {
	ios::sync_with_stdio(0);
	cin.tie(0);

	cin >> n >> m >> x >> y >> d;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			cin >> board[i][j];

	while (1) {
		if (board[x][y] == 0) ans++;
		board[x][y] = -1;

		bool ok = false;
		for (int i = 0; i < 4; i++) {
			d = (d + 3) % 4;
			int nx = x + dx[d];
			int ny = y + dy[d];
			if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
			if (board[nx][ny] != 0) continue;
			x = nx;
			y = ny;
			ok = true;
			break;
		}
		if (ok) continue;

		// 네 방향 모두 청소됐거나 벽
		int nx = x - dx[d];
		int ny = y - dy[d];
		if (nx < 0 || nx >= n || ny < 0 || ny >= m || board[nx][ny] == 1) break;
		x = nx;
		y = nx;
	}
	cout << ans;
}
