import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};
    static int[][] board;

    static class Robot {
        int r, c, dir;

        Robot(int r, int c, int d) {
            this.r = r;
            this.c = c;
            this.dir = dir;
        }

        void turnLeft() {
            dir = (dir + 3) % 4;
        }

        boolean forward() {
            if (board[r + dr[dir]][c + dc[dir]] != 0) return false;
            r += dr[dir];
            c += dc[dir];
            return true;
        }

        boolean backward() {
            if (board[r - dr[dir]][c - dc[dir]] == 1) return false;
            r -= dr[dir];
            c -= dc[dir];
            return true;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        int d = Integer.parseInt(st.nextToken());
        Robot robot = new Robot(r, c, d);

        board = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                board[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        int answer = 0;
        while (true) {
            answer++;
            board[robot.r][robot.c] = 2;

            boolean moved = false;
            for (int i = 0; i < 4 && !moved; i++) {
                robot.turnLeft();
                moved = robot.forward();
            }
            if (!moved && !robot.backward()) break;
        }
        System.out.println(answer);
    }
}
