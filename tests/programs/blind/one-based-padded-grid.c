#include <stdio.h>

int a[60][60];
int n, m;
int mr[4] = {-1, 0, 1, 0};
int mc[4] = {0, 1, 0, -1};

int around(int r, int c)
{
    if (a[r - 1][c] == 0) return 1;
    if (a[r + 1][c] == 0) return 1;
    if (a[r][c - 1] == 0) return 1;
    if (a[r][c + 1] == 0) return 1;
    return 0;
}

int main()
{
    int r, c, d, sum = 0;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            scanf("%d", &a[i][j]);
        }
    }

    for (;;) {
        if (a[r][c] == 0) {
            a[r][c] = -1;
            sum++;
        }
        if (around(r, c)) {
            d--;
            if (d < 0) d = 3;
            if (a[r + mr[d]][c + mc[d]] == 0) {
                r += mr[d];
                c += mc[d];
            }
        }
        else {
            if (a[r - mr[d]][c - mc[d]] == 1) break;
            r -= mr[d];
            c -= mc[d];
        }
    }

    printf("%d\n", sum);
    return 0;
}
