import java.util.Scanner;

public class Main {
	static int N, M;
	static int r, c, d;
	static int[][] map;
	static int[] dr = { -1, 0, 1, 0 };
	static int[] dc = { 0, 1, 0, -1 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		M = sc.nextInt();
		r = sc.nextInt();
		c = sc.nextInt();
		d = sc.nextInt();
		map = new int[N][M];
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) {
				map[i][j] = sc.nextInt();
			}
		} // 입력 끝

		int ans = 0;
		outer: while (true) {
			if (map[r][c] == 0) {
				map[r][c] = 2;
				ans++;
			}

			for (int i = 0; i < 4; i++) {
				d = (d + 3) % 4;
				if (map[r + dr[d]][c + dc[d]] == 0) {
					r += dr[d];
					c += dc[d];
					continue outer;
				}
			}

			// 후진
			switch (d) {
			case 0:
				r++;
				break;
			case 1:
				c--;
			case 2:
				r--;
				break;
			case 3:
				c++;
				break;
			}
			if (map[r][c] == 1)
				break;
		}
		System.out.println(ans);
		sc.close();
	}
}
