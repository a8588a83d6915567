#include <iostream>
using namespace std;

// {tables}
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int room[50][50];

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> room[i][j];
    int count = 0, turns = 0;

    // {cells}
    while (true) {
        if (room[r][c] == 0) {  // 1 @is-dirty
            room[r][c] = 2;  // @mark
            count++;  // @count
        } else if (turns < 4) {  // @may-turn
            d = (d + 3) % 4;  // @turn
            int nr = r + DR[d], nc = c + DC[d];  // @ahead
            if (room[nr][nc] == 0) {  // 2a @is-dirty-ahead
                r = nr, c = nc;  // @advance
                turns = 0;  // @forget-turns
            } else {  // 2b
                turns++;  // @count-turn
            }
        } else {
            int nr = r - DR[d], nc = c - DC[d];  // @behind
            if (room[nr][nc] == 1)  // 2d @is-wall-behind
                break;  // @stop
            r = nr, c = nc;  // 2c @back-up
            turns = 0;  // @forget-turns-again
        }
    }
    cout << count << '\n';  // @print
}
