#include <iostream>
using namespace std;

int N, M, ans;
int board[50][50];
bool visited[50][50];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

void dfs(int x, int y, int dir) {
    if (!visited[x][y]) {
        visited[x][y] = true;
        ans++;
    }

    for (int i = 0; i < 4; i++) {
        int nd = (dir + 3 - i) % 4;
        int nx = x + dx[nd];
        int ny = y + dy[nd];
        if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
        if (board[nx][ny] == 0 && !visited[nx][ny]) {
            dfs(nx, ny, nd);
        }
    }

    // 바라보는 방향을 유지한 채로 후진
    int bx = x - dx[dir];
    int by = y - dy[dir];
    if (board[bx][by] == 1) return;
    dfs(bx, by, dir);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int r, c, d;
    cin >> N >> M >> r >> c >> d;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> board[i][j];
    dfs(r, c, d);
    cout << ans << '\n';
}
