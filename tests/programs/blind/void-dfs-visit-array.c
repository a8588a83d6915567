#include <stdio.h>

int n, m, answer;
int map[50][50], visit[50][50];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

void dfs(int x, int y, int d){
    int i, nx, ny, bd;

    if(visit[x][y] == 0){
        visit[x][y] = 1;
        answer++;
    }
    for(i=0; i<4; i++){
        d = (d+3)%4;
        nx = x + dx[d];
        ny = y + dy[d];
        if(nx < 1 || ny < 1 || nx >= n-2 || ny > m-2) continue;
        if(map[nx][ny] == 0 && visit[nx][ny] == 0){
            dfs(nx, ny, d);
        }
    }
    // 네 방향 다 막힌 경우
    bd = (d+2)%4;
    nx = x + dx[bd];
    ny = y + dy[bd];
    if(map[nx][ny] != 1){
        dfs(nx, ny, bd);
    }
}

int main(){
    int r, c, d, i, j;
    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &r, &c, &d);
    for(i=0; i<n; i++){
        for(j=0; j<m; j++){
            scanf("%d", &map[i][j]);
        }
    }
    dfs(r, c, d);
    printf("%d", answer);
    return 0;
}
