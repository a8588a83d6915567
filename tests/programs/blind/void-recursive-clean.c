#include <stdio.h>

int N, M, ans;
int arr[52][52];
int dir[4][2] = { {-1,0},{0,1},{1,0},{0,-1} };

void clean(int r, int c, int d) {
	int i, nd, nr, nc;

	ans++;
	arr[r][c] = 2;

	for (i = 1; i <= 4; i++) {
		nd = (d + 4 - i) % 4;
		nr = r + dir[nd][0];
		nc = c + dir[nd][1];
		if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
		if (arr[nr][nc] == 0) {
			clean(nr, nc, d);
		}
	}

	// 뒤로 이동
	nr = r - dir[d][0];
	nc = c - dir[d][1];
	if (nr < 0 || nc < 0 || nr >= N || nc >= M) return;
	if (arr[nr][nc] != 1) clean(nr, nc, d);
}

int main() {
	int r, c, d, i, j;
	scanf("%d%d", &N, &M);
	scanf("%d%d%d", &r, &c, &d);
	for (i = 0; i < N; i++) {
		for (j = 0; j < M; j++) {
			scanf("%d", &arr[i][j]);
		}
	}
	clean(c, r, d);
	printf("%d", ans);
	return 0;
}
