#include <stdio.h>
#include <stdbool.h>

int wall[50][50];
bool done[50][50];
// 현재 방향 기준 왼쪽 칸
int ly[4] = { 0, -1, 0, 1 };
int lx[4] = { -1, 0, 1, 0 };
// 현재 방향 기준 뒤쪽 칸
int by[4] = { 1, 0, -1, 0 };
int bx[4] = { 0, 1, 0, -1 };

int main(void) {
  int n, m, y, x, d;
  scanf("%d %d", &n, &m);
  scanf("%d %d %d", &y, &x, &d);
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < m; ++j) scanf("%d", &wall[i][j]);

  int fail = 0;
  do {
    done[y][x] = true;
    int ny = y + ly[d];
    int nx = x + lx[d];
    d = (d + 3) % 4;
    if (wall[ny][nx] == 0 && done[ny][nx] == false) {
      y = ny;
      x = nx;
    } else if (++fail == 4) {
      y += by[d];
      x += bx[d];
      fail = 0;
    }
  } while (wall[y][x] == 0);

  int answer = 0;
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < m; ++j)
      if (done[i][j]) answer++;
  printf("%d\n", answer);
  return 0;
}
