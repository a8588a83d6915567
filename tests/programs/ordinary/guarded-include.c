#include <stdio.h>
#include <time.h>
#ifdef _WIN32
#include <conio.h>
#else
#include <unistd.h>
#endif

int room[50][50], dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int main(void) {
    clock_t began = clock();
    int h, w, y, x, d;
    scanf("%d %d %d %d %d", &h, &w, &y, &x, &d);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) scanf("%d", &room[i][j]);
    int done = 0;
    int stop = 0;
    while (!stop) {
        if (room[y][x] == 0) {
            room[y][x] = 2;
            done++;
        }
        int moved = 0;
        for (int i = 0; i < 4 && !moved; i++) {
            d = (d + 1) % 4;
            moved = room[y + dy[d]][x + dx[d]] == 0;
        }
        if (moved) {
            y += dy[d];
            x += dx[d];
        } else {
            y -= dy[d];
            x -= dx[d];
            stop = room[y][x] == 1;
        }
    }
    printf("%d\n", done);
    return 0;
}
