#include <stdio.h>

int map[51][51];
int dx[4] = { -1, 0, 1, 0 };
int dy[4] = { 0, 1, 0, -1 };

int main(void)
{
	int n, m, x, y, d;
	int i, j, t;
	int cnt = 0;

	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &x, &y, &d);
	for (i = 0; i < n; i++)
		for (j = 0; j < m; j++)
			scanf("%d", &map[i][j]);

	for (t = 0; t < 1000; t++)
	{
		if (map[x][y] == 0)
		{
			map[x][y] = 2;
			cnt++;
		}

		// 왼쪽부터 차례로 탐색
		for (i = 0; i < 4; i++)
		{
			d = (d + 3) % 4;
			if (map[x + dx[d]][y + dy[d]] == 0)
				break;
		}

		if (i < 4)
		{
			x += dx[d];
			y += dy[d];
		}
		else if (map[x - dx[d]][y - dy[d]] != 1)
		{
			x -= dx[d];
			y -= dy[d];
		}
		else
			break;
	}

	printf("%d\n", cnt);
	return 0;
}
