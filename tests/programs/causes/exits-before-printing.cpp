#include <bits/stdc++.h>
using namespace std;
int n, m, a[50][50], ans;
int dx[] = {-1,0,1,0}, dy[] = {0,1,0,-1};
void go(int x, int y, int d) {
    if (a[x][y] == 0) { a[x][y] = 2; ans++; }
    for (int i = 0; i < 4; i++) {
        d = (d + 3) % 4;
        if (a[x+dx[d]][y+dy[d]] == 0) go(x+dx[d], y+dy[d], d);
    }
    if (a[x-dx[d]][y-dy[d]] == 1) exit(0);
    go(x-dx[d], y-dy[d], d);
}
int main() {
    int r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> a[i][j];
    go(r, c, d);
    cout << ans;
}
