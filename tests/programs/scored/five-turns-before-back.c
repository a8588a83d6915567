#include <stdio.h>
#include <stdlib.h>

int a[55][55], chk[55][55];
int dir[4][2] = {{-1,0},{0,1},{1,0},{0,-1}};
int n, m, ans;

// t : 회전한 횟수
void solve(int r, int c, int d, int t){
    int nr, nc;
    if(!chk[r][c]){
        chk[r][c] = 1;
        ans++;
        printf("(%d, %d) d=%d\n", r, c, d);
    }
    if(t > 4){
        nr = r - dir[d][0];
        nc = c - dir[d][1];
        if(a[nr][nc]){
            printf("%d\n", ans);
            exit(0);
        }
        solve(nr, nc, d, 0);
        return;
    }
    d = d ? d-1 : 3;
    nr = r + dir[d][0];
    nc = c + dir[d][1];
    if(!a[nr][nc] && !chk[nr][nc]) solve(nr, nc, d, 0);
    else solve(r, c, d, t+1);
}

int main(){
    int r, c, d;
    scanf("%d%d", &n, &m);
    scanf("%d%d%d", &r, &c, &d);
    for(int i=0; i<n; i++) for(int j=0; j<m; j++) scanf("%d", &a[i][j]);
    solve(r, c, d, 0);
}
