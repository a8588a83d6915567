import java.io.*;
import java.util.StringTokenizer;

public class Main {
	private static int N, M, r, c, d, cnt;
	private static int[][] map;
	private static int[] dx = {-1, 0, 1, 0}, dy = {0, 1, 0, -1};

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());

		st = new StringTokenizer(br.readLine(), " ");
		r = Integer.parseInt(st.nextToken());
		c = Integer.parseInt(st.nextToken());
		int d = Integer.parseInt(st.nextToken());

		map = new int[N][M];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine(), " ");
			for (int j = 0; j < M; j++) map[i][j] = Integer.parseInt(st.nextToken());
		} // 입력 끝

		do {
			sweep();
		} while (forward() || backward());

		bw.write(cnt + "\n");
		bw.flush();
		bw.close();
	}

	private static void sweep() {
		if (map[r][c] != 0) return;
		map[r][c] = 2;
		cnt++;
	}

	private static boolean forward() {
		for (int t = 0; t < 4; t++) {
			if (--d < 0) d = 3;
			if (map[r + dx[d]][c + dy[d]] == 0) {
				r += dx[d];
				c += dy[d];
				return true;
			}
		}
		return false;
	}

	private static boolean backward() {
		r -= dx[d];
		c -= dy[d];
		return map[r][c] != 1;
	}
}
