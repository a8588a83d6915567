#include <stdio.h>

int main()
{
    int a[53][53] = {0};
    int px[4] = {-1, 0, 1, 0}, py[4] = {0, 1, 0, -1};
    int n, m, x, y, d, i, j;
    int spin = 0, ans = 1;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &x, &y, &d);
    x++;
    y++;

    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++)
            scanf("%d", &a[i][j]);

    a[x][y] = 2;
    while (1)
    {
        d = (d + 3) % 4;
        spin++;

        if (a[x + px[d]][y + py[d]] == 0)
        {
            x = x + px[d];
            y = y + py[d];
            a[x][y] = 2;
            ans++;
            spin = 0;
        }
        else if (spin == 4) // 네 방향 다 확인함
        {
            if (a[x - px[d]][y - py[d]] == 1)
                break;
            x = x - px[d];
            y = y - py[d];
            spin = 0;
        }
    }

    printf("%d\n", ans);
    return 0;
}
