#include <stdio.h>

int N, M;
int R, C, D;
int MAP[50][50];
int LEFT[4] = { 3, 0, 2, 1 };
int DR[4] = { -1, 0, 1, 0 };
int DC[4] = { 0, 1, 0, -1 };

void input(void)
{
	int i, j;
	scanf("%d %d %d %d %d", &N, &M, &R, &C, &D);
	for (i = 0; i < N; i++)
		for (j = 0; j < M; j++)
			scanf("%d", &MAP[i][j]);
}

int main(void)
{
	int k, total = 0;
	input();

step1:
	MAP[R][C] = 2;
	total++;

step2:
	for (k = 0; k <= 4; k++)
	{
		D = LEFT[D];
		if (MAP[R + DR[D]][C + DC[D]] == 0)
		{
			R += DR[D];
			C += DC[D];
			goto step1;
		}
	}

	if (MAP[R - DR[D]][C - DC[D]] != 1)
	{
		R -= DR[D];
		C -= DC[D];
		goto step1;
	}

	printf("%d\n", total);
	return 0;
}
