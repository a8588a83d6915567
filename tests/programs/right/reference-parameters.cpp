#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;

int mx[4] = {0, 1, 0, -1};
int my[4] = {-1, 0, 1, 0};

bool needClean(Grid &g, int x, int y) {
  return g[y - 1][x] == 0 || g[y + 1][x] == 0 || g[y][x - 1] == 0 || g[y][x + 1] == 0;
}

// 작동을 멈추면 false
bool act(Grid &g, int &x, int &y, int &head) {
  if (needClean(g, x, y)) {
    head = head ? head - 1 : 3;
    if (g[y + my[head]][x + mx[head]] == 0) {
      x += mx[head];
      y += my[head];
    }
    return true;
  }

  if (g[y - my[head]][x - mx[head]] == 1) return false;
  x -= mx[head];
  y -= my[head];
  return true;
}

int main() {
  int h, w, curX, curY, head;
  cin >> h >> w >> curY >> curX >> head;

  Grid g(h, vector<int>(w));
  for (int i = 0; i < h; i++) {
    for (int j = 0; j < w; j++) cin >> g[i][j];
  }

  int total = 0;
  bool running = true;
  while (running) {
    if (g[curY][curX] == 0) {
      g[curY][curX] = 2;
      total++;
    }
    running = act(g, curX, curY, head);
  }

  cout << total << endl;
}
