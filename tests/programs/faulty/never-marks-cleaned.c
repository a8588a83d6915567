#include <stdio.h>

typedef struct {
    int row, col, way;
} Node;

Node queue[100000];
int front, rear;
int field[50][50], visit[50][50];
int drow[4] = {-1, 0, 1, 0};
int dcol[4] = {0, 1, 0, -1};

void push(int row, int col, int way) {
    queue[rear].row = row;
    queue[rear].col = col;
    queue[rear].way = way;
    rear++;
}

int main(void) {
    int n, m, r, c, d, result = 1;

    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &field[i][j]);

    push(r, c, d);
    visit[r][c] = 1;

    while (front < rear) {
        Node now = queue[front++];
        int way = now.way;
        int go = 0;

        for (int i = 0; i < 4 && !go; i++) {
            way = (way + 3) % 4;
            int nr = now.row + drow[way];
            int nc = now.col + dcol[way];

            if (field[nr][nc] == 0 && visit[nr][nc] == 0) {
                result++;
                push(nr, nc, way);
                go = 1;
            }
        }

        // 갈 곳이 없으면 후진
        if (!go && field[now.row - drow[way]][now.col - dcol[way]] == 0)
            push(now.row - drow[way], now.col - dcol[way], way);
    }

    printf("%d\n", result);
    return 0;
}
