#include <stdio.h>
#define SIZE 50

int map[SIZE][SIZE];
int cleaned;

// 바라보는 방향 기준 왼쪽 칸, 뒤쪽 칸
int left_r[4] = {0, -1, 0, 1};
int left_c[4] = {-1, 0, 1, 0};
int back_r[4] = {1, 0, -1, 0};
int back_c[4] = {0, -1, 0, 1};

void dfs(int r, int c, int d);

int main(void) {
    int row, col, r, c, d;

    scanf("%d %d", &row, &col);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < row; i++)
        for (int j = 0; j < col; j++)
            scanf("%d", &map[i][j]);

    dfs(r, c, d);
    printf("%d\n", cleaned);
    return 0;
}

void dfs(int r, int c, int d) {
    if (!map[r][c]) {
        map[r][c] = 2;
        cleaned++;
    }

    for (int i = 0; i < 4; i++) {
        int nr = r + left_r[d];
        int nc = c + left_c[d];
        d = (d + 3) % 4;
        if (!map[nr][nc]) {
            dfs(nr, nc, d);
            return;
        }
    }

    if (map[r + back_r[d]][c + back_c[d]] != 1)
        dfs(r + back_r[d], c + back_c[d], d);
}
