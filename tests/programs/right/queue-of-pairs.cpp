#include <iostream>
#include <queue>
using namespace std;

int n, m;
int arr[51][51];
bool vis[51][51];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> arr[i][j];

    queue<pair<pair<int, int>, int>> q; // 좌표, 방향
    q.push({{r, c}, d});
    vis[r][c] = true;
    int res = 1;

    while (!q.empty()) {
        int x = q.front().first.first;
        int y = q.front().first.second;
        int dir = q.front().second;
        q.pop();

        bool flag = false;
        for (int k = 0; k < 4; k++) {
            dir = (dir + 3) % 4;
            int nx = x + dx[dir], ny = y + dy[dir];
            if (arr[nx][ny] || vis[nx][ny]) continue;

            vis[nx][ny] = true;
            res++;
            q.push({{nx, ny}, dir});
            flag = true;
            break;
        }

        if (!flag && !arr[x - dx[dir]][y - dy[dir]]) {
            q.push({{x - dx[dir], y - dy[dir]}, dir});
        }
    }

    cout << res << '\n';
}
