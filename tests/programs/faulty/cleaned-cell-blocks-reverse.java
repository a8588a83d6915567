import java.util.*;

class Main {
	static int H, W, cnt;
	static int room[][];
	static boolean check[][];
	static int dy[] = {-1, 0, 1, 0};
	static int dx[] = {0, 1, 0, -1};

	static boolean canGo(int y, int x) {
		if (y < 0 || x < 0 || y >= H || x >= W) return false;
		return room[y][x] == 0 && !check[y][x];
	}

	static void dfs(int y, int x, int d) {
		if (!check[y][x]) {
			check[y][x] = true;
			cnt++;
			System.out.println("청소 : " + y + ", " + x);
		}

		boolean moved = false;
		for (int i = 0; i < 4 && !moved; i++) {
			d = d == 0 ? 3 : d - 1;
			if (canGo(y + dy[d], x + dx[d])) {
				moved = true;
				dfs(y + dy[d], x + dx[d], d);
			}
		}

		// 네 방향 모두 청소가 되어있거나 벽
		if (!moved) {
			int by = y + dy[(d + 2) % 4];
			int bx = x + dx[(d + 2) % 4];
			if (canGo(by, bx)) {
				dfs(by, bx, d);
			}
		}
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		H = in.nextInt();
		W = in.nextInt();
		int r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
		room = new int[H][W];
		check = new boolean[H][W];
		for (int i = 0; i < H; i++)
			for (int j = 0; j < W; j++)
				room[i][j] = in.nextInt();

		dfs(r, c, d);
		System.out.println(cnt);
	}
}
