#include <stdio.h>

int N, M;
int map[20][20];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

int main(void)
{
    int r, c, d;
    int i, j, sum = 0;

    scanf("%d %d", &N, &M);
    scanf("%d %d %d", &r, &c, &d);
    for (i = 0; i < N; i++)
        for (j = 0; j < M; j++)
            scanf("%d", &map[i][j]);

    while (1)
    {
        map[r][c] = 2; // 청소

        for (i = 0; i < 4; i++)
        {
            d = (d + 3) % 4;
            if (map[r + dr[d]][c + dc[d]] == 0)
                break;
        }

        if (i < 4)
        {
            r += dr[d];
            c += dc[d];
        }
        else if (map[r - dr[d]][c - dc[d]] != 1)
        {
            r -= dr[d];
            c -= dc[d];
        }
        else
            break;
    }

    for (i = 0; i < N; i++)
        for (j = 0; j < M; j++)
            if (map[i][j] == 2)
                sum++;

    printf("%d\n", sum);
    return 0;
}
