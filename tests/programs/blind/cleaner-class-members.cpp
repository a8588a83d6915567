#include <iostream>
using namespace std;

int room[50][50];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

class Cleaner {
private:
    int r, c, d;
    int cnt;

public:
    Cleaner(int _r, int _c, int _d) {
        r = _r;
        c = _c;
        d = 0;
        cnt = 0;
    }

    bool allClean() {
        for (int i = 0; i < 4; i++) {
            if (room[r + dr[i]][c + dc[i]] == 0) return false;
        }
        return true;
    }

    int run() {
        while (true) {
            // 현재 칸 청소
            if (room[r][c] == 0) {
                room[r][c] = 2;
                cnt++;
            }

            if (allClean()) {
                int b = (d + 2) % 4;
                if (room[r + dr[b]][c + dc[b]] == 1) return cnt;
                r += dr[b];
                c += dc[b];
            } else {
                d = (d + 3) % 4;
                if (room[r + dr[d]][c + dc[d]] != 1) {
                    r += dr[d];
                    c += dc[d];
                }
            }
        }
    }
};

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> room[i][j];
        }
    }
    Cleaner robot(r, c, d);
    cout << robot.run();
    return 0;
}
