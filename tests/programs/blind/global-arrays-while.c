#include <stdio.h>

int map[51][51];
int dx[4] = { -1, 0, 1, 0 };
int dy[4] = { 0, 1, 0, -1 };
int n, m, r, c, d;

int main(void)
{
	int i, j, cnt = 0;

	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &r, &c, &d);
	for (i = 0; i < n; i++)
		for (j = 0; j < m; j++)
			scanf("%d", &map[i][j]);

	while (1)
	{
		if (map[r][c] == 0)
		{
			map[r][c] = 2;
			cnt++;
		}
		for (i = 0; i < 4; i++)
		{
			d = (d - 1) % 4;
			if (map[r + dx[d]][c + dy[d]] == 0)
				break;
		}
		if (i < 4)
		{
			r += dx[d];
			c += dy[d];
		}
		else
		{
			r -= dx[d];
			c -= dy[d];
			if (map[r][c] == 1)
				break;
		}
	}
	printf("%d\n", cnt);
	return 0;
}
