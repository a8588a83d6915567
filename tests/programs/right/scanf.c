#include <stdio.h>
int a[1000][1000], dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
int main(void) {
    int n, m, r, c, d, count = 0, turns = 0;
    if (scanf("%d %d %d %d %d", &n, &m, &r, &c, &d) != 5) return 1;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    for (;;) {
        if (a[r][c] == 0) a[r][c] = 2, count++;
        if (turns < 4) {
            d = (d + 3) % 4;
            turns++;
            if (a[r + dr[d]][c + dc[d]] == 0) r += dr[d], c += dc[d], turns = 0;
        } else if (a[r - dr[d]][c - dc[d]] != 1) {
            r -= dr[d], c -= dc[d], turns = 0;
        } else break;
    }
    printf("%d\n", count);
    return 0;
}
