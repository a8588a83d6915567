#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

int n, m;
int a[50][50];
bool check[50][50];
const int dx[] = {-1, 0, 1, 0};
const int dy[] = {0, 1, 0, -1};

bool inRange(int x, int y) {
    return x >= 0 && x < n && y >= 0 && y < n;
}

int main() {
    int x, y, d;
    cin >> n >> m >> x >> y >> d;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> a[i][j];
        }
    }

    queue<tuple<int, int, int>> q;
    q.push(make_tuple(x, y, d));
    int cnt = 0;
    while (!q.empty()) {
        tie(x, y, d) = q.front();
        q.pop();
        if (!check[x][y]) {
            check[x][y] = true;
            cnt += 1;
        }
        for (int k = 1; k <= 4; k++) {
            d = (d + 4 - k) % 4;
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (inRange(nx, ny) && a[nx][ny] == 0 && !check[nx][ny]) {
                q.push(make_tuple(nx, ny, d));
                break;
            }
        }
        if (q.empty()) {
            int nx = x - dx[d];
            int ny = y - dy[d];
            if (inRange(nx, ny) && a[nx][ny] == 0) {
                q.push(make_tuple(nx, ny, d));
            }
        }
    }
    cout << cnt << '\n';
    return 0;
}
