#include <stdio.h>

int map[50][50];
int dx[4] = { -1, 0, 1, 0 };
int dy[4] = { 0, 1, 0, -1 };

int main(void)
{
	int n, m, x, y, d;
	int i, j, cnt = 0;

	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &x, &y, &d);
	for (i = 0; i < n; i++)
		for (j = 0; j < m; j++)
			scanf("%d", &map[i][j]);

	while (1)
	{
		if (map[x][y] == 0)
		{
			map[x][y] = 2;
			cnt++;
		}
		for (i = 0; i < 4; i++)
		{
			d = (d - 1) % 4;
			if (map[x + dx[d]][y + dy[d]] == 0)
				break;
		}
		if (i < 4)
		{
			x += dx[d];
			y += dy[d];
		}
		else
		{
			x -= dx[d];
			y -= dy[d];
			if (map[x][y] == 1)
				break;
		}
	}
	printf("%d\n", cnt);
	return 0;
}
