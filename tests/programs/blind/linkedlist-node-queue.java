import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Node {
	int x, y, d;

	Node(int x, int y, int d) {
		this.x = x;
		this.y = y;
		this.d = d;
	}
}

public class Main {
	static int n, m;
	static int[][] map;
	static boolean[][] visited;
	static int[] dx = { -1, 0, 1, 0 };
	static int[] dy = { 0, 1, 0, -1 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		m = sc.nextInt();
		Node start = new Node(sc.nextInt(), sc.nextInt(), sc.nextInt());
		map = new int[n][m];
		visited = new boolean[n][m];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				map[i][j] = sc.nextInt();
		System.out.println(bfs(start));
	}

	static int bfs(Node start) {
		Queue<Node> q = new LinkedList<>();
		q.offer(start);
		visited[start.x][start.y] = true;
		int cnt = 1;

		while (!q.isEmpty()) {
			Node now = q.poll();
			int dir = now.d;
			boolean go = false;
			for (int i = 0; i < 4; i++) {
				dir = (dir + 3) % 4;
				int nx = now.x + dx[dir];
				int ny = now.y + dy[dir];
				if (map[nx][ny] == 0 && !visited[nx][ny]) {
					visited[nx][ny] = true;
					q.offer(new Node(nx, ny, dir));
					cnt++;
					go = true;
				}
			}
			if (!go) {
				int nx = now.x - dx[dir];
				int ny = now.y - dy[dir];
				if (map[nx][ny] == 0 && !visited[nx][ny]) {
					q.offer(new Node(nx, ny, dir));
				}
			}
		}
		return cnt;
	}
}
