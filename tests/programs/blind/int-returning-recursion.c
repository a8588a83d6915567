#include <stdio.h>

int N, M;
int arr[55][55];
int dr[] = {-1, 0, 1, 0};
int dc[] = {0, 1, 0, -1};

int solve(int r, int c, int d) {
    int now = 0;
    if (arr[r][c] == 0) {
        arr[r][c] = 2;
        now = 1;
    }
    for (int i = 3; i >= 0; i--) {
        int nd = (d + i) % 4;
        int nr = r + dr[nd];
        int nc = c + dc[nd];
        if (!arr[nr][nc])
            return now + solve(nr, nc, nd);
    }
    if (arr[r - dr[d]][c - dc[d]])
        return now;
    return now + solve(r - dr[d], c - dc[d], d);
}

int main() {
    int r, c, d;
    scanf("%d%d", &N, &M);
    scanf("%d%d%d", &r, &c, &d);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            scanf("%d", &arr[i][j]);
    printf("%d\n", solve(r, c, d));
    return 0;
}
