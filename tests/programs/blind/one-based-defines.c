#include <stdio.h>

#define NORTH 0
#define EAST 1
#define SOUTH 2
#define WEST 3

#define DIRTY 0
#define WALL 1
#define DONE 1

int A[52][52];

int left(int d)
{
	if (d == NORTH) return WEST;
	else if (d == EAST) return SOUTH;
	else if (d == SOUTH) return EAST;
	else return SOUTH;
}

int main()
{
	int N, M, R, C, D, i, j, k;
	int dr[4] = { -1, 0, 1, 0 }, dc[4] = { 0, 1, 0, -1 };
	int total = 0;

	scanf("%d %d", &N, &M);
	scanf("%d %d %d", &R, &C, &D);
	for (i = 1; i <= N; i++)
		for (j = 1; j <= M; j++)
			scanf("%d", &A[i][j]);

	for (;;)
	{
		if (A[R][C] == DIRTY)
		{
			A[R][C] = DONE;
			total++;
		}
		for (k = 0; k < 4; k++)
		{
			D = left(D);
			if (A[R + dr[D]][C + dc[D]] == DIRTY)
			{
				R += dr[D];
				C += dc[D];
				break;
			}
		}
		if (k == 4)
		{
			if (A[R - dr[D]][C - dc[D]] == WALL) break;
			R -= dr[D];
			C -= dc[D];
		}
	}
	printf("%d\n", total);
	return 0;
}
