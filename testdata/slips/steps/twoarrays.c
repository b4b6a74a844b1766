#include<stdio.h>
#include<string.h>
#define N 55
char map[N][N];
int step[N][N];
int qx[N*N],qy[N*N];
int dx[4]={-1,1,0,0};
int dy[4]={0,0,-1,1};
int R,C;
int bfs(int sx,int sy,int gx,int gy)
{
	int h=0,t=0,k;
	memset(step,-1,sizeof(step));
	step[sx][sy]=0;
	qx[t]=sx;qy[t]=sy;t++;
	while(h<t)
	{
		int x=qx[h],y=qy[h];
		h++;
		if(x==gx&&y==gy)
			return step[x][y];
		for(k=0;k<4;k++)
		{
			int tx=x+dx[k];
			int ty=y+dy[k];
			if(tx<0||tx>=R||ty<0||ty>=C)
				continue;
			if(map[tx][ty]=='#'||step[tx][ty]!=-1)
				continue;
			step[tx][ty]=step[x][y]+1;
			qx[t]=tx;qy[t]=ty;t++;
		}
	}
	return -1;
}
int main()
{
	int i,sx,sy,gx,gy;
	scanf("%d%d",&R,&C);
	scanf("%d%d%d%d",&sx,&sy,&gx,&gy);
	for(i=0;i<R;i++)
		scanf("%s",map[i]);
	printf("%d\n",bfs(sx-1,sy-1,gx-1,gy-1));
	return 0;
}
