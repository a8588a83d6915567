#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int n, m, d;
int board[52][52];
bool vis[52][52];
int dx[] = { -1,0,1,0 };
int dy[] = { 0,1,0,-1 };

bool OOB(int a, int b) {
	return a < 0 || a >= n || b < 0 || b >= m;
}

int main(void) {
	ios::sync_with_stdio(0);
	cin.tie(0);
	pair<int, int> cur;
	cin >> n >> m >> cur.X >> cur.Y >> d;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			cin >> board[i][j];

	int ans = 0;
	while (1) {
		if (!vis[cur.X][cur.Y]) ans++;
		vis[cur.X][cur.Y] = true;

		bool cleaned = false; // 네 방향 중 청소할 곳이 있는지
		for (int i = 0; i < 4; i++) {
			d = (d + 3) % 4;
			int nx = cur.X + dx[d], ny = cur.Y + dy[d];
			if (OOB(nx, ny)) continue;
			if (board[nx][ny] == 0 && !vis[nx][ny]) {
				cur = { nx, ny };
				cleaned = true;
			}
		}
		if (cleaned) continue;

		int bx = cur.X - dx[d], by = cur.Y - dy[d];
		if (OOB(bx, by) || board[bx][by] == 1) break;
		cur = { bx, by };
	}
	cout << ans;
}
