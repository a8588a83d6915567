#include <bits/stdc++.h>
using namespace std;

struct Info {
    int r, c, d;
};

int N, M;
int MAP[50][50];
bool Visit[50][50];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};
Info Robot;

void Input() {
    cin >> N >> M;
    cin >> Robot.r >> Robot.c >> Robot.d;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            cin >> MAP[i][j];
        }
    }
}

int Turn_Left(int d) {
    if (d == 0) return 3;
    else if (d == 1) return 0;
    else if (d == 2) return 1;
    return 2;
}

void Solution() {
    int Answer = 0;
    queue<Info> Q;
    Q.push(Robot);

    while (Q.empty() == 0) {
        int r = Q.front().r;
        int c = Q.front().c;
        int d = Q.front().d;
        Q.pop();

        if (Visit[r][c] == false) {
            Visit[r][c] = true;
            Answer++;
        }

        for (int i = 0; i < 4; i++) {
            d = Turn_Left(d);
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (MAP[nr][nc] == 0) {
                Q.push({nr, nc, d});
                break;
            }
        }

        if (Q.empty() && MAP[r - dr[d]][c - dc[d]] == 0) {
            Q.push({r - dr[d], c - dc[d], d});
        }
    }
    cout << Answer << endl;
}

int main(void) {
    Input();
    Solution();
    return 0;
}
