#include <cstdio>
#include <iostream>
using namespace std;
int N, M, board[50][50], ans;
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
int go(int y, int x, int d) {
    if (!board[y][x]) { board[y][x] = -1; ans++; }
    for (int i = 1; i <= 4; i++) {
        int nd = (d - i + 4) % 4;
        if (board[y + dy[nd]][x + dx[nd]] == 0) { go(y + dy[nd], x + dx[nd], nd); return 0; }
    }
    if (board[y - dy[d]][x - dx[d]] != 1) go(y - dy[d], x - dx[d], d);
}
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int r, c, d;
    cin >> N >> M >> r >> c >> d;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> board[i][j];
    go(r, c, d);
    cout << ans;
}
