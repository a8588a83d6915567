import java.io.*;
import java.util.*;

public class Main {
    static int[][] room;
    static boolean[][] cleaned;
    static final int[][] DELTA = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static class Robot {
        int x, y, dir;

        Robot(int x, int y, int dir) {
            this.x = x;
            this.y = y;
            this.dir = dir;
        }

        void rotate() {
            dir = Math.abs(dir - 1) % 4;
        }

        boolean canGo(int d) {
            int nx = x + DELTA[d][0];
            int ny = y + DELTA[d][1];
            return room[nx][ny] == 0 && !cleaned[nx][ny];
        }

        void move(int d) {
            x += DELTA[d][0];
            y += DELTA[d][1];
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int N = Integer.parseInt(s[0]);
        int M = Integer.parseInt(s[1]);
        s = br.readLine().split(" ");
        Robot robot = new Robot(Integer.parseInt(s[0]), Integer.parseInt(s[1]), Integer.parseInt(s[2]));

        room = new int[N][M];
        cleaned = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            s = br.readLine().split(" ");
            for (int j = 0; j < M; j++) {
                room[i][j] = Integer.parseInt(s[j]);
            }
        }

        int answer = 0;
        while (room[robot.x][robot.y] != 1) {
            if (!cleaned[robot.x][robot.y]) {
                cleaned[robot.x][robot.y] = true;
                answer++;
            }
            int tried = 0;
            while (tried < 4) {
                robot.rotate();
                if (robot.canGo(robot.dir)) break;
                tried++;
            }
            if (tried < 4) {
                robot.move(robot.dir);
            } else {
                robot.dir = (robot.dir + 2) % 4;
                robot.move(robot.dir);
            }
        }
        System.out.println(answer);
    }
}
