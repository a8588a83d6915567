#include <bits/stdc++.h>
using namespace std;

int n, m, x, y, d, ans;
int a[55][55];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, -1};

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> m >> x >> y >> d;
  for(int i = 0; i < n; i++)
    for(int j = 0; j < m; j++)
      cin >> a[i][j];

  while(true){
    if(a[x][y] == 0) ans++;
    a[x][y] = 1;
    bool go = false;
    for(int i = 0; i < 4; i++){
      d = (d+3) % 4;
      if(a[x+dx[d]][y+dy[d]] == 0){
        x += dx[d];
        y += dy[d];
        go = true;
        break;
      }
    }
    if(go) continue;
    if(a[x-dx[d]][y-dy[d]] == 1) break;
    x -= dx[d];
    y -= dy[d];
  }
  cout << ans;
}
