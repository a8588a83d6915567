#include <stdio.h>
#define WALL 1
#define DONE 2

typedef struct {
    int r;
    int c;
    int d;
} Robot;

int grid[53][53];
const int mr[] = {-1, 0, 1, 0};
const int mc[] = {0, 1, 0, -1};

/* 한 번 움직이면 1, 멈추면 0 */
int step(Robot *p) {
    int k;
    for (k = 0; k < 4; k++) {
        p->d = (p->d + 3) % 4;
        if (grid[p->r + mr[p->d]][p->c + mc[p->d]] == 0) {
            p->r += mr[p->d];
            p->c += mc[p->d];
            return 1;
        }
    }
    if (grid[p->r - mr[p->d]][p->c - mc[p->d]] == WALL) return 0;
    p->r -= mr[p->d];
    p->c -= mc[p->d];
    return 1;
}

int main() {
    int N, M, a, b, d, i, j, total = 0;
    Robot bot;

    for (i = 0; i < 53; i++)
        for (j = 0; j < 53; j++) grid[i][j] = WALL;

    scanf("%d%d", &N, &M);
    scanf("%d%d%d", &a, &b, &d);
    for (i = 1; i <= N; i++)
        for (j = 1; j <= M; j++) scanf("%d", &grid[i][j]);

    bot = (Robot){a, b, d};

    do {
        if (grid[bot.r][bot.c] == 0) {
            grid[bot.r][bot.c] = DONE;
            total++;
        }
    } while (step(&bot));

    printf("%d\n", total);
    return 0;
}
