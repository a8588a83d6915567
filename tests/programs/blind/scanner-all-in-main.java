import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		int r = sc.nextInt();
		int c = sc.nextInt();
		int d = sc.nextInt();
		int[][] arr = new int[n][m];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < m; j++) {
				arr[i][j] = sc.nextInt();
			}
		}

		int[] dr = { -1, 0, 1, 0 };
		int[] dc = { 0, 1, 0, -1 };
		int ans = 0;

		while (true) {
			ans++;
			arr[r][c] = 2;

			boolean flag = false;
			for (int k = 0; k < 4; k++) {
				int nr = r + dr[d];
				int nc = c + dc[d];
				if (arr[nr][nc] == 0) {
					r = nr;
					c = nc;
					flag = true;
					break;
				}
				d = (d + 3) % 4;
			}

			if (!flag) {
				r -= dr[d];
				c -= dc[d];
				if (arr[r][c] == 1) break;
			}
		}
		System.out.println(ans);
		sc.close();
	}
}
