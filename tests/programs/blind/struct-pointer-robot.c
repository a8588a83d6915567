#include <stdio.h>
#include <stdbool.h>
#define MAX 55

typedef struct {
    int y;
    int x;
    int dir;
} Robot;

int n, m;
int area[MAX][MAX];
bool visit[MAX][MAX];
int dy[] = {-1, 0, 1, 0};
int dx[] = {0, 1, 0, -1};

void turn(Robot *p) {
    p->dir = (p->dir + 1) % 4;
}

bool forward(Robot *p) {
    int ny = p->y + dy[p->dir];
    int nx = p->x + dx[p->dir];
    if (area[ny][nx] == 1 || visit[ny][nx])
        return false;
    p->y = ny;
    p->x = nx;
    return true;
}

bool backward(Robot *p) {
    int ny = p->y - dy[p->dir];
    int nx = p->x - dx[p->dir];
    if (visit[ny][nx] == 1)
        return false;
    p->y = ny;
    p->x = nx;
    return true;
}

int main() {
    Robot bot;
    int result = 0;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &bot.y, &bot.x, &bot.dir);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &area[i][j]);

    while (true) {
        bool ok = false;
        if (!visit[bot.y][bot.x]) {
            visit[bot.y][bot.x] = true;
            result++;
        }
        for (int k = 0; k < 4 && !ok; k++) {
            turn(&bot);
            ok = forward(&bot);
        }
        if (!ok && !backward(&bot))
            break;
    }
    printf("%d\n", result);
    return 0;
}
