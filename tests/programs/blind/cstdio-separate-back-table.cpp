#include <cstdio>

int n, m, r, c, d;
int wall[55][55], chk[55][55];
int fr[4] = { -1, 0, 1, 0 };
int fc[4] = { 0, 1, 0, -1 };
int br[4] = { 1, 0, -1, 0 };
int bc[4] = { 0, 1, 0, -1 };

int main() {
	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &r, &c, &d);
	r--; c--;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			scanf("%d", &wall[i][j]);

	while (!wall[r][c]) {
		chk[r][c] = 1;
		int from = d;
		bool stuck = true;
		for (int k = 3; k >= 0; k--) {
			int d = (from + k) % 4;
			int nr = r + fr[d], nc = c + fc[d];
			if (wall[nr][nc] || chk[nr][nc]) continue;
			r = nr;
			c = nc;
			stuck = false;
			break;
		}
		if (stuck) {
			r += br[d];
			c += bc[d];
		}
	}

	int res = 0;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			res += chk[i][j];
	printf("%d\n", res);
	return 0;
}
