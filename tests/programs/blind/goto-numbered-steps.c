#include <stdio.h>

int a[52][52];
int mv[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

int main()
{
    int n, m, x, y, d, i, j;
    int sum = 0;

    scanf("%d %d %d %d %d", &n, &m, &x, &y, &d);
    for(i = 0; i < n; i++){
        for(j = 0; j < m; j++){
            scanf("%d", &a[i][j]);
        }
    }

step1:
    a[x][y] = 2;
    sum++;

step2:
    for(i = 0; i < 4; i++){
        d--;
        if(d < 0) d = 3;
        if(a[x + mv[d][0]][y + mv[d][1]] == 0){
            x = x + mv[d][0];
            y = y + mv[d][1];
            goto step1;
        }
    }

    if(a[x - mv[d][0]][y - mv[d][1]] != 1){
        x = x - mv[d][0];
        y = y - mv[d][1];
        goto step1;
    }

    printf("%d\n", sum);
    return 0;
}
