import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static int N, M, r, c, d;
	static int[][] map;
	static boolean[][] visit;
	static int[] dr = { -1, 0, 1, 0 }; // 북동남서
	static int[] dc = { 0, 1, 0, -1 };

	static void turn() {
		switch (d) {
		case 0:
			d = 3;
			break;
		case 1:
			d = 0;
			break;
		case 2:
			d = 1;
		case 3:
			d = 2;
			break;
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(in.readLine(), " ");
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		st = new StringTokenizer(in.readLine(), " ");
		r = Integer.parseInt(st.nextToken());
		c = Integer.parseInt(st.nextToken());
		d = Integer.parseInt(st.nextToken());
		map = new int[N][M];
		visit = new boolean[N][N];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(in.readLine(), " ");
			for (int j = 0; j < M; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
			}
		}

		int clean = 1;
		int turnCnt = 0;
		visit[r][c] = true;
		while (true) {
			turn();
			turnCnt++;
			int nr = r + dr[d];
			int nc = c + dc[d];
			if (map[nr][nc] == 0 && !visit[nr][nc]) {
				visit[nr][nc] = true;
				clean++;
				r = nr;
				c = nc;
			} else if (turnCnt == 4) {
				r -= dr[d];
				c -= dc[d];
				if (map[r][c] == 1)
					break;
				turnCnt = 0;
			}
		}
		System.out.println(clean);
	}
}
