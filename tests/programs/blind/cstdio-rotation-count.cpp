#include <cstdio>

int n, m, r, c, d;
int map[50][50];
int dr[4] = { 1, 0, -1, 0 };
int dc[4] = { 0, 1, 0, -1 };

int main()
{
	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &r, &c, &d);
	for (int i = 0; i < n; ++i)
		for (int j = 0; j < m; ++j)
			scanf("%d", &map[i][j]);

	int ret = 0, rotate = 0;
	while (true)
	{
		// 현재 위치 청소
		++ret;
		map[r][c] = 2;

		d = (d + 3) % 4;
		++rotate;
		int nr = r + dr[d], nc = c + dc[d];

		if (map[nr][nc] == 0)
		{
			r = nr, c = nc;
			rotate = 0;
		}
		else if (rotate >= 4)
		{
			nr = r - dr[d], nc = c - dc[d];
			if (map[nr][nc] == 1) break;
			r = nr, c = nc;
		}
	}
	printf("%d\n", ret);
	return 0;
}
