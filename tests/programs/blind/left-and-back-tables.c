#include <stdio.h>

int room[50][50];
// 바라보는 방향 기준 왼쪽 칸
int lr[4] = {0, -1, 0, 1};
int lc[4] = {1, 0, -1, 0};
// 뒤쪽 칸
int br[4] = {1, 0, -1, 0};
int bc[4] = {0, -1, 0, 1};

int main(void) {
    int n, m, r, c, d;
    int cnt = 1, fail = 0;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &room[i][j]);
        }
    }

    while (1) {
        int nr = r + lr[d];
        int nc = c + lc[d];
        d = (d + 3) % 4;

        if (room[nr][nc] == 0) {
            room[nr][nc] = 2;
            r = nr;
            c = nc;
            cnt++;
            fail = 0;
        } else {
            fail++;
        }

        if (fail == 3) {
            if (room[r + br[d]][c + bc[d]] == 1) {
                break;
            }
            r += br[d];
            fail = 0;
        }
    }

    printf("%d\n", cnt);
    return 0;
}
