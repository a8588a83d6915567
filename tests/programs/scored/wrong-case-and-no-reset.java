import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int M = sc.nextInt();
		int x = sc.nextInt();
		int y = sc.nextInt();
		int d = sc.nextInt();
		int map[][] = new int[N][M];
		for(int i=0;i<N;i++) {
			for(int j=0;j<M;j++) {
				map[i][j]=sc.nextInt();
			}
		}
		
		int count=1;
		int turn=0;
		map[x][y]=2;
		while(true) {
			if(turn<4) {
				int nx=x, ny=y;
				switch(d) {
				case 0: ny--; d=3; break;
				case 1: nx--; d=0; break;
				case 2: ny++; d=1; break;
				case 3: nx++; d=2; break;
				}
				turn++;
				if(map[nx][ny]==0) {
					x=nx;
					y=ny;
					map[x][y]=2;
					count++;
					turn=0;
				}
			}else {
				//네 방향 모두 청소가 되어있거나 벽인 경우
				switch(d) {
				case 0: x++; break;
				case 1: y--; break;
				case 2: x++; break;
				case 3: y++; break;
				}
				if(map[x][y]==1) break;
			}
			System.out.println(x+" "+y+" "+d+" "+turn);
		}
		System.out.println(count);
	}
}
