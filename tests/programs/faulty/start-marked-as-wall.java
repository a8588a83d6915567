package 구현;

import java.util.Arrays;
import java.util.Scanner;

public class 로봇청소기 {

	static int n, m, x, y, dir;
	static int[][] arr;
	static int[][] deltas = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		n = scan.nextInt();
		m = scan.nextInt();
		x = scan.nextInt();
		y = scan.nextInt();
		dir = scan.nextInt();

		arr = new int[n][m];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < m; j++) {
				arr[i][j] = scan.nextInt();
			}
		}

		int total = 1;
		arr[x][y] = 1;
		int rotate = 0;

		while (true) {
			if (rotate == 4) {
				int backX = x - deltas[dir][0];
				int backY = y - deltas[dir][1];
				if (arr[backX][backY] == 1) break; // 뒤가 벽이면 작동 중지
				x = backX;
				y = backY;
				rotate = 0;
			}

			dir = dir == 0 ? 3 : dir - 1;
			int nextX = x + deltas[dir][0];
			int nextY = y + deltas[dir][1];

			if (arr[nextX][nextY] == 0) {
				x = nextX;
				y = nextY;
				arr[x][y] = 2;
				total++;
				rotate = 0;
			} else {
				rotate++;
			}
		}

		for (int[] line : arr) System.out.println(Arrays.toString(line));
		System.out.println(total);
	}
}
