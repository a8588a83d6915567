#include <iostream>
#include <queue>
using namespace std;

struct Info {
	int y, x, dir;
};

int N, M;
int Map[50][50];
const int dy[4] = { -1,0,1,0 };
const int dx[4] = { 0,1,0,-1 };

bool inside(int y, int x) {
	return y >= 1 && y < N - 2 && x >= 1 && x < M - 1;
}

int bfs(Info s) {
	queue<Info> q;
	q.push(s);
	int ret = 0;

	while (!q.empty()) {
		Info cur = q.front();
		q.pop();
		if (Map[cur.y][cur.x] == 0) {
			Map[cur.y][cur.x] = 2;
			ret++;
		}

		bool found = false;
		int nd = cur.dir;
		for (int i = 0; i < 4; i++) {
			nd = (nd + 3) % 4;
			int ny = cur.y + dy[nd];
			int nx = cur.x + dx[nd];
			if (inside(ny, nx) && Map[ny][nx] == 0) {
				q.push({ ny, nx, nd });
				found = true;
			}
		}

		if (!found) {
			int by = cur.y - dy[cur.dir];
			int bx = cur.x - dx[cur.dir];
			if (Map[by][bx] == 0) q.push({ by, bx, cur.dir });
		}
	}
	return ret;
}

int main() {
	Info s;
	cin >> N >> M;
	cin >> s.y >> s.x >> s.dir;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			cin >> Map[i][j];

	cout << bfs(s) << "\n";
	return 0;
}
