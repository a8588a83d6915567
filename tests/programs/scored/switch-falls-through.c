#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#define NORTH 0
#define EAST 1
#define SOUTH 2
#define WEST 3

int room[50][50];
int N, M, r, c, d;

int go(void)
{
    switch (d)
    {
    case NORTH:
        d = WEST;
        if (room[r][c - 1] == 0) { c--; return 1; }
        break;
    case EAST:
        d = NORTH;
        if (room[r - 1][c] == 0) { r--; return 1; }
        break;
    case SOUTH:
        d = EAST;
        if (room[r][c + 1] == 0) { c++; return 1; }
        break;
    case WEST:
        d = SOUTH;
        if (room[r + 1][c] == 0) { r++; return 1; }
        break;
    }
    return 0;
}

void back(void)
{
    switch (d)
    {
    case NORTH:
        r++;
        break;
    case EAST:
        c--;
        break;
    case SOUTH:
        r--;
    case WEST:
        c++;
        break;
    }
}

int main(void)
{
    int i, j, result = 0;
    scanf("%d %d %d %d %d", &N, &M, &r, &c, &d);
    for (i = 0; i < N; i++)
    {
        for (j = 0; j < M; j++)
        {
            scanf("%d", &room[i][j]);
        }
    }
    while (room[r][c] != 1)
    {
        if (room[r][c] == 0) result++;
        room[r][c] = 2;
        if (go() || go() || go() || go()) continue;
        back();
    }
    printf("%d", result);
    return 0;
}
