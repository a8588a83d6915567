#include <stdio.h>

int main()
{
    int map[50][50] = {0};
    int h, w, r, c, d;
    int i, j;
    int stop = 0, ans = 0;

    scanf("%d %d", &w, &h);
    scanf("%d %d %d", &r, &c, &d);
    for (i = 0; i < h; i++)
        for (j = 0; j < w; j++)
            scanf("%d", &map[i][j]);

    do
    {
        int near = 0;
        map[r][c] = 7;

        if (map[r + 1][c] == 0) near++;
        if (map[r][c + 1] == 0) near++;
        if (map[r + 1][c] == 0) near++;
        if (map[r][c - 1] == 0) near++;

        if (near > 0)
        {
            d = (d + 3) % 4;
            if (d == 0 && map[r - 1][c] == 0) r--;
            else if (d == 1 && map[r][c + 1] == 0) c++;
            else if (d == 2 && map[r + 1][c] == 0) r++;
            else if (d == 3 && map[r][c - 1] == 0) c--;
        }
        else
        {
            if (d == 0 && map[r + 1][c] != 1) r++;
            else if (d == 1 && map[r][c - 1] != 1) c--;
            else if (d == 2 && map[r - 1][c] != 1) r--;
            else if (d == 3 && map[r][c + 1] != 1) c--;
            else stop = 1;
        }
    } while (!stop);

    for (i = 0; i < h; i++)
        for (j = 0; j < w; j++)
            if (map[i][j] > 0) ans++;

    printf("%d\n", ans);
    return 0;
}
