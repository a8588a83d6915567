package boj.samsung;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

class Pos {
	int y;
	int x;
	int d;

	public Pos(int y, int x, int d) {
		this.y = y;
		this.x = x;
		this.d = d;
	}
}

public class B14503 {
	static int[] dy = { -1, 0, 1, 0 };
	static int[] dx = { 0, 1, 0, -1 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();

		Deque<Pos> que = new ArrayDeque<>();
		que.add(new Pos(sc.nextInt(), sc.nextInt(), sc.nextInt()));

		int[][] arr = new int[n][m];
		boolean[][] visited = new boolean[n][m];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				arr[i][j] = sc.nextInt();

		int ans = 0;
		while (!que.isEmpty()) {
			Pos p = que.poll();
			if (!visited[p.y][p.x]) {
				visited[p.y][p.x] = true;
				ans++;
			}

			int dir = p.d;
			for (int k = 0; k < 4; k++) {
				dir = (dir + 3) % 4;
				int ny = p.y + dy[dir];
				int nx = p.x + dx[dir];
				if (arr[ny][nx] == 0 && !visited[ny][nx]) {
					que.add(new Pos(ny, nx, dir));
					break;
				}
			}

			// 전진 못했으면 후진
			if (que.isEmpty() && arr[p.y - dy[dir]][p.x - dx[dir]] == 0) {
				que.add(new Pos(p.y - dy[dir], p.x - dx[dir], dir));
			}
		}
		System.out.println(ans);
	}
}
