#include <iostream>
using namespace std;

class Cleaner {
public:
    int row, col, face;
    int cleaned = 0;
    bool place[50][50];

    int peek(int f) {
        switch (f) {
        case 0: return place[row - 1][col];
        case 1: return place[row][col + 1];
        case 2: return place[row + 1][col];
        default: return place[row][col - 1];
        }
    }

    void move(int f) {
        switch (f) {
        case 0: row--; break;
        case 1: col++; break;
        case 2: row++; break;
        case 3: col--; break;
        }
    }

    void run() {
        for (;;) {
            // 1번
            if (place[row][col] == 0) {
                place[row][col] = 2;
                cleaned++;
            }
            // 2번
            if (peek(0) && peek(1) && peek(2) && peek(3)) {
                int rear = (face + 2) % 4;
                if (peek(rear) == 1) return;
                move(rear);
            }
            // 3번
            else {
                face = (face + 3) % 4;
                if (peek(face) == 0) move(face);
            }
        }
    }
};

int main() {
    int n, m;
    Cleaner c;
    cin >> n >> m >> c.row >> c.col >> c.face;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> c.place[i][j];
        }
    }
    c.run();
    cout << c.cleaned << endl;
    return 0;
}
