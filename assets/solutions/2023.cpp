#include <iostream>
using namespace std;

// {tables}
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int room[50][50];

bool hasDirtySide(int r, int c) {
    for (int k = 0; k < 4; k++)
        if (room[r + DR[k]][c + DC[k]] == 0)
            return true;
    return false;
}

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> room[i][j];
    int count = 0;

    // {cells}
    while (true) {
        if (room[r][c] == 0) {  // 1 @is-dirty
            room[r][c] = 2;  // @mark
            count++;  // @count
        } else if (hasDirtySide(r, c)) {  // @may-turn
            d = (d + 3) % 4;  // 3-1 @turn
            int nr = r + DR[d], nc = c + DC[d];  // @ahead
            if (room[nr][nc] == 0)  // @is-dirty-ahead
                r = nr, c = nc;  // 3-2 @advance
        } else {
            int nr = r - DR[d], nc = c - DC[d];  // @behind
            if (room[nr][nc] == 1)  // 2-2 @is-wall-behind
                break;  // @stop
            r = nr, c = nc;  // 2-1 @back-up
        }
    }
    cout << count << '\n';  // @print
}
