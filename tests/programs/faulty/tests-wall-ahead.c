#include <stdio.h>
#define MAX 55

int n, m;
int a[MAX][MAX];
int chk[MAX][MAX];
int ypos, xpos, look;
int sum;

int yy[4] = {-1,0,1,0};
int xx[4] = {0,1,0,-1};

void input(){
    scanf("%d%d",&n,&m);
    scanf("%d%d%d",&ypos,&xpos,&look);
    for(int i=0;i<n;i++){
        for(int j=0;j<m;j++) scanf("%d",&a[i][j]);
    }
}

int forward(){
    for(int i=0;i<4;i++){
        look--;
        if(look<0) look=3;

        int ty=ypos+yy[look];
        int tx=xpos+xx[look];
        if(a[ty][tx]==0 && chk[ty][tx]==0){
            ypos=ty;
            xpos=tx;
            return 1;
        }
    }
    return 0;
}

int backward(){
    if(a[ypos+yy[look]][xpos+xx[look]]==1) return 0;
    ypos-=yy[look];
    xpos-=xx[look];
    return 1;
}

int main(){
    input();

    while(ypos>0 && ypos<n-1 && xpos>0 && xpos<m-1){
        if(!chk[ypos][xpos]){
            chk[ypos][xpos]=1; //청소
            sum++;
        }
        if(forward()) continue;
        if(!backward()) break;
    }
    printf("%d\n",sum);
    return 0;
}
