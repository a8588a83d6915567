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
			if (arr[r][c] == 0) {
				arr[r][c] = 2;
				ans++;
			}

			boolean flag = false;
			for (int k = 0; k < 4; k++) {
				if (arr[r + dr[k]][c + dc[k]] == 0) {
					flag = true;
				}
			}

			if (flag) {
				while (arr[r + dr[d]][c + dc[d]] != 0) {
					d = (d + 3) % 4;
				}
				r += dr[d];
				c += dc[d];
			} else {
				if (arr[r - dr[d]][c - dc[d]] == 1) {
					break;
				}
				r -= dr[d];
				c -= dc[d];
			}
		}
		System.out.println(ans);
		sc.close();
	}
}
