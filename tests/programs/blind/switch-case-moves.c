#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int room[51][51];

int main() {
    int N, M, r, c, d;
    int clean = 1, rot = 0;
    scanf("%d %d", &N, &M);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            scanf("%d", &room[i][j]);
        }
    }
    room[r][c] = 2;

    while (1) {
        int nr = r, nc = c;
        if (rot == 4) {
            switch (d) {
            case 0:
                nr++;
                break;
            case 1:
                nc--;
            case 2:
                nr--;
                break;
            case 3:
                nc++;
                break;
            }
            if (room[nr][nc] == 1) break;
            r = nr;
            c = nc;
            rot = 0;
            continue;
        }

        switch (d) {
        case 0: d = 3; nc--; break;
        case 1: d = 0; nr--; break;
        case 2: d = 1; nc++; break;
        case 3: d = 2; nr++; break;
        }
        rot++;

        if (room[nr][nc] == 0) {
            room[nr][nc] = 2;
            clean++;
            r = nr;
            c = nc;
        }
    }

    printf("%d", clean);
    return 0;
}
