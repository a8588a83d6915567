#include <stdio.h>
int grid[50][50];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int main(void) {
    int h, w, y, x, dir, done = 1, looked = 0;
    scanf("%d %d %d %d %d", &h, &w, &y, &x, &dir);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) scanf("%d", &grid[i][j]);
    grid[y][x] = 2;
    while (1) {
        dir = (dir + 3) % 4;
        looked++;
        if (grid[y + dy[dir]][x + dx[dir]] == 0) {
            y += dy[dir];
            x += dx[dir];
            grid[y][x] = 2;
            done++;
            looked = 0;
        }
        if (looked == 4) {
            break;
        }
    }
    printf("%d\n", done);
    return 0;
}
