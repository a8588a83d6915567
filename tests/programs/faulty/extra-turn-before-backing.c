#include <stdio.h>
#include <stdbool.h>

int N, M, R, C, D;
int area[50][50];
const int mv[4][2] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };

int main()
{
    scanf("%d %d", &N, &M);
    scanf("%d %d %d", &R, &C, &D);

    for (int i = 0; i < N; ++i)
        for (int j = 0; j < M; ++j)
            scanf("%d", &area[i][j]);

    int clean = 1;
    area[R][C] = 7;

    while (true)
    {
        bool isMove = false;
        int turn = 0;

        while (turn <= 4)
        {
            D = (D + 3) % 4;
            ++turn;

            if (area[R + mv[D][0]][C + mv[D][1]] == 0)
            {
                R += mv[D][0];
                C += mv[D][1];
                area[R][C] = 7; // 청소 완료
                ++clean;
                isMove = true;
                break;
            }
        }

        if (isMove)
            continue;

        int rev = (D + 2) % 4;
        if (area[R + mv[rev][0]][C + mv[rev][1]] == 1)
            break;

        R += mv[rev][0];
        C += mv[rev][1];
    }

    printf("%d\n", clean);
}
