#include <iostream>
using namespace std;

int N, M, ans;
int arr[51][51];
int dir[4][2] = { {-1,0},{0,1},{1,0},{0,-1} };

void go(int r, int c, int d, int turn) {
	if (arr[r][c] == 0) {
		arr[r][c] = 2;
		ans++;
	}

	if (turn > 4) {
		int br = r - dir[d][0];
		int bc = c - dir[d][1];
		if (arr[br][bc] != 1) go(br, bc, d, 0);
		return;
	}

	int nd = (d + 3) % 4; //왼쪽
	int nr = r + dir[nd][0];
	int nc = c + dir[nd][1];
	if (arr[nr][nc] == 0) {
		go(nr, nc, nd, turn);
	}
	else {
		go(r, c, nd, turn + 1);
	}
}

int main() {
	int r, c, d;
	cin >> N >> M >> r >> c >> d;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			cin >> arr[j][i];
		}
	}
	go(r, c, d, 0);
	cout << ans;
	return 0;
}
