import java.util.*;

public class Main {
    static class Robot {
        int x, y, dir;

        Robot(int x, int y, int dir) {
            this.x = x;
            this.y = y;
            this.dir = dir;
        }
    }

    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {-1, 0, 1, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int sy = sc.nextInt();
        int sx = sc.nextInt();
        int sd = sc.nextInt();

        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                board[i][j] = sc.nextInt();

        Queue<Robot> q = new LinkedList<>();
        q.offer(new Robot(sx, sy, sd));
        int answer = 0;

        while (!q.isEmpty()) {
            Robot cur = q.poll();
            if (board[cur.y][cur.x] == 0) {
                board[cur.y][cur.x] = 9;
                answer++;
            }

            boolean found = false;
            for (int i = 1; i <= 4; i++) {
                int nd = (cur.dir - i + 4) % 4;
                int nx = cur.x + dx[nd];
                int ny = cur.y + dy[nd];
                if (board[ny][nx] == 0) {
                    q.offer(new Robot(nx, ny, nd));
                    found = true;
                    break;
                }
            }

            // 후진
            if (!found) {
                int bx = cur.x - dy[cur.dir];
                int by = cur.y - dx[cur.dir];
                if (board[by][bx] != 1) q.offer(new Robot(bx, by, cur.dir));
            }
        }

        System.out.println(answer);
    }
}
