#include <bits/stdc++.h>
#define FOR(i,n) for(int i=0;i<(n);i++)
#define fastio ios_base::sync_with_stdio(0);cin.tie(0);
using namespace std;
const int dy[]={-1,0,1,0}, dx[]={0,1,0,-1};
int n,m,y,x,d,ret;
bool a[54][54];
bool go(){
    FOR(k,4){
        d=(d+3)&3;
        if(!a[y+dy[d]][x+dx[d]]){ y+=dy[d]; x+=dx[d]; return true; }
    }
    y-=dy[d]; x-=dx[d];
    return a[y][x]!=1;
}
int main(){
    fastio
    cin>>n>>m>>y>>x>>d;
    FOR(i,n) FOR(j,m) cin>>a[i][j];
    do{
        if(!a[y][x]) a[y][x]=2, ret++;
    }while(go());
    cout<<ret<<"\n";
    return 0;
}
