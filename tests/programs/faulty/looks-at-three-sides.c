#include <stdio.h>

int a[55][55], v[55][55];
int n, m, res;
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};

void solve(int x, int y, int d){
    int i, nx, ny, nd;

    if(v[y][x] == 0){
        v[y][x] = 1;
        res++;
    }
    //printf("%d %d %d\n", y, x, d);

    for(i=1; i<4; i++){
        nd = (d - i + 4) % 4;
        nx = x + dx[nd];
        ny = y + dy[nd];
        if(nx<0 || ny<0 || nx>=m || ny>=n) continue;
        if(a[ny][nx] == 1 || v[ny][nx] == 1) continue;
        solve(nx, ny, nd);
        return;
    }

    // 뒤가 벽이 아니면 후진
    nx = x - dx[d];
    ny = y - dy[d];
    if(a[ny][nx] == 0) solve(nx, ny, d);
}

int main(){
    int r, c, d, i, j;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for(i=0; i<n; i++){
        for(j=0; j<m; j++){
            scanf("%d", &a[i][j]);
        }
    }
    solve(c, r, d);
    printf("%d", res);
    return 0;
}
