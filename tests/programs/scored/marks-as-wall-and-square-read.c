#include<stdio.h>
int arr[52][52];
int main()
{
	int N,M,r,c,d,i,j,nr,nc,count=0,turn=0;
	int dr[4]={-1,0,1,0},dc[4]={0,1,0,-1};
	scanf("%d %d",&N,&M);
	scanf("%d %d %d",&r,&c,&d);
	for(i=0;i<N;i++)
	{
		for(j=0;j<N;j++)
			scanf("%d",&arr[i][j]);
	}
	while(r>0&&r<N-1&&c>0&&c<M-1)
	{
		if(arr[r][c]==0)
		{
			arr[r][c]=1;//청소
			count++;
		}
		d--;
		if(d<0) d=3;
		turn++;
		nr=r+dr[d];
		nc=c+dc[d];
		if(arr[nr][nc]==0)
		{
			r=nr; c=nc;
			turn=0;
		}
		else if(turn==4)
		{
			r-=dr[d]; c-=dc[d];
			turn=0;
			if(arr[r][c]==1) break;
		}
	}
	printf("%d",count);
	return 0;
}
