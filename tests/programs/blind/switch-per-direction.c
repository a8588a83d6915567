#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int room[50][50];

int main() {
    int N, M, r, c, d;
    int count = 0;
    scanf("%d %d", &N, &M);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            scanf("%d", &room[i][j]);
        }
    }

    while (room[r][c] != 1) {
        if (room[r][c] == 0) {
            room[r][c] = -1;
            count++;
        }
        if (room[r - 1][c] && room[r + 1][c] && room[r][c - 1] && room[r][c + 1]) {
            // 후진
            switch (d) {
            case 0:
                r++;
                break;
            case 1:
                c--;
            case 2:
                r--;
                break;
            case 3:
                c++;
                break;
            }
        }
        else {
            d = d == 0 ? 3 : d - 1;
            switch (d) {
            case 0:
                if (room[r - 1][c] == 0) r--;
                break;
            case 1:
                if (room[r][c + 1] == 0) c++;
                break;
            case 2:
                if (room[r + 1][c] == 0) r++;
                break;
            case 3:
                if (room[r][c - 1] == 0) c--;
                break;
            }
        }
    }
    printf("%d", count);
    return 0;
}
