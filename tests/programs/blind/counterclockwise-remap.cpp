#include <iostream>
#include <vector>
using namespace std;

// 북 서 남 동
int dr[4] = { -1, 0, 1, 0 };
int dc[4] = { 0, -1, 0, 1 };

int main() {
	int N, M;
	cin >> N >> M;
	int r, c, d;
	cin >> r >> c >> d;

	vector<vector<int>> v(N, vector<int>(M));
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			cin >> v[i][j];
		}
	}

	int answer = 1;
	v[r][c] = 2;
	while (1) {
		int blocked = 0;
		while (blocked < 4) {
			d = (d + 1) % 4;
			if (v[r + dr[d]][c + dc[d]] == 0) break;
			blocked++;
		}

		if (blocked == 4) {
			r -= dr[d];
			c -= dc[d];
			if (v[r][c] == 1) break;
		}
		else {
			r += dr[d];
			c += dc[d];
			v[r][c] = 2;
			answer++;
		}
	}
	cout << answer << endl;
	return 0;
}
