#include <iostream>
using namespace std;
int grid[50][50], done;
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};

int clean(int y, int x, int dir) {
    if (grid[y][x] == 1) return 0;
    done += grid[y][x] == 0;
    grid[y][x] = 2;
    for (int i = 0; i < 4; i++) {
        dir = (dir + 3) % 4;
        if (grid[y + dy[dir]][x + dx[dir]] == 0) {
            clean(y + dy[dir], x + dx[dir], dir);
            return 0;
        }
    }
    clean(y - dy[dir], x - dx[dir], dir);
}

int main() {
    int h, w, y, x, dir;
    cin >> h >> w >> y >> x >> dir;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) cin >> grid[i][j];
    clean(y, x, dir);
    cout << done;
}
