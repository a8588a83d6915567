#include <iostream>
#include <vector>
using namespace std;

int H, W;
vector<vector<int>> grid;
int moveX[4] = { 0, 1, 0, -1 };
int moveY[4] = { -1, 0, 1, 0 };

bool isDirty(int x, int y) {
    if (x < 0 || y < 0 || x >= H || y >= H) return false;
    return grid[y][x] == 0;
}

int go(int x, int y, int dir, int turned) {
    int now = 0;
    if (grid[y][x] == 0) {
        grid[y][x] = 9;
        now = 1;
    }

    if (turned == 4) {
        int px = x - moveX[dir];
        int py = y - moveY[dir];
        if (grid[py][px] == 1) return now;
        return now + go(px, py, dir, turned);
    }

    int next = (dir + 1) % 4;
    int nx = x + moveX[next];
    int ny = y + moveY[next];
    if (isDirty(nx, ny))
        return now + go(nx, ny, next, 0);
    return now + go(x, y, next, turned + 1);
}

int main() {
    int x, y, dir;
    cin >> H >> W;
    cin >> x >> y >> dir;

    grid.assign(H, vector<int>(W, 0));
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            cin >> grid[i][j];
        }
    }

    cout << go(x, y, dir, 0) << endl;
    return 0;
}
