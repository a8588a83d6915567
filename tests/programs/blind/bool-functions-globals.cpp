#include <iostream>
#include <algorithm>
using namespace std;

int n, m;
int cx, cy, cd;
int cnt;
int graph[55][55];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

void cleanHere() {
    graph[cx][cy] = 1;
    cnt++;
}

bool tryForward() {
    for (int i = 1; i < 4; i++) {
        if (--cd < 0) cd += 4;
        int nx = cx + dx[cd];
        int ny = cy + dy[cd];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
        if (graph[nx][ny] == 0) {
            cx = nx;
            cy = ny;
            return true;
        }
    }
    return false;
}

bool tryBackward() {
    int nx = cx - dx[cd];
    int ny = cy - dy[cd];
    if (graph[nx][ny] == 1) return false;
    cx = nx;
    cy = ny;
    return true;
}

int main() {
    cin >> n >> m;
    cin >> cx >> cy >> cd;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> graph[i][j];
        }
    }

    cleanHere();
    while (true) {
        if (tryForward()) cleanHere();
        else if (!tryBackward()) break;
    }
    cout << cnt + 1 << '\n';
    return 0;
}
