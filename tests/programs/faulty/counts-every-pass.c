#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

struct robot {
    int r;
    int c;
    int d;
};

int N, M;
int room[50][50];
int dr[] = {-1, 0, 1, 0};
int dc[] = {0, 1, 0, -1};

int main() {
    struct robot rb;
    int answer = 0;

    scanf("%d %d", &N, &M);
    scanf("%d %d %d", &rb.r, &rb.c, &rb.d);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            scanf("%d", &room[i][j]);
        }
    }

    while (1) {
        // 1번
        answer++;
        room[rb.r][rb.c] = 2;

        int dirty = 0;
        for (int k = 0; k < 4; k++) {
            if (room[rb.r + dr[k]][rb.c + dc[k]] == 0) dirty++;
        }

        if (dirty == 0) { // 2번
            if (room[rb.r - dr[rb.d]][rb.c - dc[rb.d]] == 1) break;
            rb.r -= dr[rb.d];
            rb.c -= dc[rb.d];
        } else { // 3번
            rb.d = (rb.d + 3) % 4;
            if (room[rb.r + dr[rb.d]][rb.c + dc[rb.d]] == 0) {
                rb.r += dr[rb.d];
                rb.c += dc[rb.d];
            }
        }
    }

    printf("%d", answer);
    return 0;
}
