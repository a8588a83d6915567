#include <stdio.h>

enum { NORTH, SOUTH, EAST, WEST };

int tile[50][50];
int n, m;

int row_step(int d) {
    if (d == NORTH) return -1;
    if (d == SOUTH) return 1;
    return 0;
}

int col_step(int d) {
    if (d == EAST) return 1;
    if (d == WEST) return -1;
    return 0;
}

int left_of(int d) {
    if (d == NORTH) return WEST;
    else if (d == WEST) return SOUTH;
    else if (d == SOUTH) return EAST;
    else return NORTH;
}

int blocked(int r, int c) {
    int num = 0;
    for (int i = 0; i < 4; i++) {
        if (tile[r + row_step(i)][c + col_step(i)] == 1)
            num++;
    }
    return num;
}

int main() {
    int r, c, d;
    int answer = 1;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &tile[i][j]);

    while (1) {
        if (tile[r][c] == 0) {
            tile[r][c] = 2;
            answer++;
        }
        if (blocked(r, c) == 4) {
            if (tile[r - row_step(d)][c - col_step(d)] == 1)
                break;
            r -= row_step(d);
        } else {
            d = left_of(d);
            if (tile[r + row_step(d)][c + col_step(d)] == 0) {
                r += row_step(d);
                c += col_step(d);
            }
        }
    }
    printf("%d", answer);
    return 0;
}
