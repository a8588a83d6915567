#include <iostream>
using namespace std;

int map[50][50], visit[50][50];
// 0:북 1:동 2:남 3:서
int way[4][2] = { {-1,0},{0,1},{1,0},{0,-1} };

int main() {
	int N, M, R, C, D;
	cin >> N >> M >> R >> C >> D;
	for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> map[i][j];

	int clean = 0, spin = 0;
	bool power = true;
	while (power) {
		if (visit[R][C] == 0) clean++;
		visit[R][C] = 1;

		if (spin == 4) {
			int br = R - way[D][0], bc = C - way[D][1];
			if (map[br][bc] == 0 && visit[br][bc] == 0) {
				R = br; C = bc;
				spin = 0;
			}
			else power = false;
			continue;
		}

		int left = D - 1;
		if (left <= 0) left = 3;
		int lr = R + way[left][0], lc = C + way[left][1];
		D = left;
		if (map[lr][lc] == 0 && visit[lr][lc] == 0) {
			R = lr; C = lc;
			spin = 0;
		}
		else spin++;
	}
	cout << clean;
}
