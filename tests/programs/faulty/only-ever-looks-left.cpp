#include <iostream>
#include <vector>
using namespace std;

int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

struct Robot {
    int x, y, dir;
} robot;

int dir;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, m;
    cin >> n >> m;
    cin >> robot.x >> robot.y >> robot.dir;

    vector<vector<int>> v(n, vector<int>(m));
    for (auto &row : v)
        for (auto &e : row) cin >> e;

    int answer = 0;
    while (true) {
        if (v[robot.x][robot.y] == 0) {
            v[robot.x][robot.y] = 2;
            answer++;
        }

        bool go = false;
        dir = robot.dir;
        for (int i = 0; i < 4; i++) {
            int dir = (robot.dir + 3) % 4;
            int nx = robot.x + dx[dir];
            int ny = robot.y + dy[dir];
            if (v[nx][ny] == 0) {
                robot = {nx, ny, dir};
                go = true;
                break;
            }
        }
        if (go) continue;

        // 방향 유지한 채로 한 칸 후진
        robot.x -= dx[dir];
        robot.y -= dy[dir];
        if (v[robot.x][robot.y] == 1) break;
    }

    cout << answer << '\n';
}
