import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Node {
	int r, c, d;

	public Node(int r, int c, int d) {
		this.r = r;
		this.c = c;
		this.d = d;
	}
}

public class Main {
	static int n, m;
	static int[][] board;
	static boolean[][] visited;
	static int[] dr = { -1, 0, 1, 0 };
	static int[] dc = { 0, -1, 0, 1 };

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		n = in.nextInt();
		m = in.nextInt();
		Node start = new Node(in.nextInt(), in.nextInt(), in.nextInt());
		board = new int[n][m];
		visited = new boolean[n][m];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				board[i][j] = in.nextInt();

		System.out.print(bfs(start));
	}

	static int bfs(Node start) {
		Queue<Node> q = new LinkedList<>();
		q.offer(start);
		int result = 1;

		while (!q.isEmpty()) {
			Node now = q.poll();
			int nd = now.d;

			for (int i = 0; i < 4; i++) {
				nd = nd == 0 ? 3 : nd - 1;
				int nr = now.r + dr[nd];
				int nc = now.c + dc[nd];
				if (board[nr][nc] == 1 || visited[nr][nc])
					continue;
				visited[nr][nc] = true;
				result++;
				q.offer(new Node(nr, nc, now.d));
				break;
			}

			if (q.isEmpty()) {
				int br = now.r - dr[now.d];
				int bc = now.c - dc[now.d];
				if (board[br][bc] == 0 && !visited[br][bc])
					q.offer(new Node(br, bc, now.d));
			}
		}
		return result;
	}
}
