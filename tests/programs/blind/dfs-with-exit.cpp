#include <iostream>
#include <cstdlib>
#define MAX 51
using namespace std;

int N, M;
int map[MAX][MAX];
bool visited[MAX][MAX];
int dy[] = { -1, 0, 1, 0 };
int dx[] = { 0, 1, 0, -1 };
int result = 0;
bool finish = false;

void dfs(int y, int x, int dir) {
    if (!visited[y][x]) {
        visited[y][x] = true;
        result++;
    }

    for (int i = 0; i < 4; i++) {
        int nd = (dir + 3 - i) % 4;
        int ny = y + dy[nd];
        int nx = x + dx[nd];
        if (map[ny][nx] == 1 || visited[ny][nx]) continue;
        dfs(ny, nx, nd);
        if (finish) return;
    }

    int by = y - dy[dir];
    int bx = x - dx[dir];
    if (map[by][bx] == 1) {
        return;
    }
    dfs(by, bx, dir);
}

int main() {
    int r, c, d;
    cin >> N >> M;
    cin >> r >> c >> d;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> map[i][j];

    dfs(r, c, d);
    cout << result << '\n';
    return 0;
}
