#include <iostream>
#include <vector>
#include <utility>
using namespace std;
#define Y first
#define X second

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m, r, c, dir;
    cin >> n >> m >> r >> c >> dir;
    vector<vector<int>> room(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> room[i][j];

    vector<pair<int, int>> delta = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    pair<int, int> cur = {r - 1, c - 1};
    auto nextPos = [&](int d) {
        return make_pair(cur.Y + delta[d].Y, cur.X + delta[d].X);
    };

    int cleaned = 0;
    while (true) {
        if (room[cur.Y][cur.X] == 0) {
            room[cur.Y][cur.X] = 2;
            cleaned++;
        }

        int found = -1;
        for (int i = 1; i <= 4; i++) {
            int nd = (dir - i + 4) % 4;
            auto p = nextPos(nd);
            if (room[p.Y][p.X] == 0) {
                found = nd;
                break;
            }
        }

        if (found != -1) {
            int dir = found;
            cur = nextPos(dir);
        } else {
            auto p = nextPos(dir);
            if (room[p.Y][p.X] == 1) break;
            cur = nextPos((dir + 2) % 4);
        }
    }
    cout << cleaned << "\n";
}
