#include <stdio.h>
#define MAX 50

typedef struct {
    int x;
    int y;
    int dir;
} Robot;

int board[MAX][MAX];
const int mx[] = {0, 1, 0, -1};
const int my[] = {-1, 0, 1, 0};

/* 주변에 청소할 칸이 있으면 1 */
int search(Robot *p) {
    for (int k = 0; k < 4; k++) {
        if (board[p->y + my[k]][p->x + mx[k]] == 0) return 1;
    }
    return 0;
}

int run(Robot *p) {
    int sum = 0;
    for (;;) {
        if (board[p->y][p->x] == 0) {
            board[p->y][p->x] = -1;
            sum++;
        }
        int s = 1;
        if (search(p)) {
            p->dir = (p->dir + 3) % 4;
            if (board[p->y + my[p->dir]][p->x + mx[p->dir]] != 0) continue;
        } else {
            s = -1;
            if (board[p->y - my[p->dir]][p->x - mx[p->dir]] == 1) return sum;
        }
        p->x += s * mx[p->dir];
        p->y += s * my[p->dir];
    }
}

int main() {
    int height, width;
    Robot robot;
    scanf("%d %d", &height, &width);
    scanf("%d %d %d", &robot.x, &robot.y, &robot.dir);
    for (int i = 0; i < height; i++) {
        for (int j = 0; j < width; j++) {
            scanf("%d", &board[i][j]);
        }
    }
    printf("%d\n", run(&robot));
    return 0;
}
