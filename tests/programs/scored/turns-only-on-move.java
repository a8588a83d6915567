import java.util.Scanner;

public class Main {

	static int[] dy = { -1, 0, 1, 0 };
	static int[] dx = { 0, 1, 0, -1 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		int y = sc.nextInt();
		int x = sc.nextInt();
		int dir = sc.nextInt();
		int[][] arr = new int[n][m];
		boolean[][] visited = new boolean[n][m];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				arr[i][j] = sc.nextInt();

		int ans = 1;
		visited[y][x] = true;
		outer: while (true) {
			for (int k = 0; k < 4; k++) {
				int left = (dir + 3) % 4;
				int ny = y + dy[left];
				int nx = x + dx[left];
				if (arr[ny][nx] == 0 && !visited[ny][nx]) {
					dir = left;
					visited[ny][nx] = true;
					y = ny;
					x = nx;
					ans++;
					continue outer;
				}
			}
			// 후진
			y -= dy[dir];
			x -= dx[dir];
			if (arr[y][x] == 1)
				break;
		}
		System.out.println(ans);
		sc.close();
	}
}
