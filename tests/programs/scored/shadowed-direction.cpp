#include <cstdio>
#include <utility>
#define X first
#define Y second
using namespace std;

int n, m, dir;
int area[55][55];
pair<int, int> pos;
pair<int, int> mv[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

int main() {
  scanf("%d %d %d %d %d", &n, &m, &pos.X, &pos.Y, &dir);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) scanf("%d", area[i] + j);

  int res = 1;
  area[pos.X][pos.Y] = 9;
  while (true) {
    bool found = false;
    int from = dir;
    for (int k = 3; k >= 0 && !found; k--) {
      int dir = (from + k) % 4;
      pair<int, int> nxt = {pos.X + mv[dir].X, pos.Y + mv[dir].Y};
      if (area[nxt.X][nxt.Y]) continue;
      area[nxt.X][nxt.Y] = 9;
      pos = nxt;
      res++;
      found = true;
    }
    if (found) continue;
    pos = {pos.X - mv[dir].X, pos.Y - mv[dir].Y};
    if (area[pos.X][pos.Y] == 1) break;  // 작동을 멈춘다
  }
  printf("%d\n", res);
}
