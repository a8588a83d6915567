#include <bits/stdc++.h>
using namespace std;

int n, m;
int g[60][60];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

bool OOB(int x, int y) { return x < 0 || x >= n || y < 0 || y >= m; }

void show() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cout << g[i][j] << ' ';
        cout << '\n';
    }
}

int robot(int x, int y, int d) {
    int now = (g[x][y] == 0);
    g[x][y] = 2;
    for (int i = 1; i < 4; i++) {
        int nd = (d - i + 4) % 4;
        int nx = x + dx[nd], ny = y + dy[nd];
        if (OOB(nx, ny) || g[nx][ny] != 0) continue;
        return now + robot(nx, ny, nd);
    }
    int b = (d + 2) % 4;
    int nx = x + dx[b];
    int ny = y + dx[b];
    if (OOB(nx, ny) || g[nx][ny] == 1) return now;
    return now + robot(nx, ny, d);
}

int main(void) {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> g[i][j];
    int ans = robot(r, c, d);
    show();
    cout << ans;
}
