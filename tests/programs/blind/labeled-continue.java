import java.io.*;
import java.util.*;

public class Main {
    static final int[][] DIR = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);
        s = br.readLine().split(" ");
        int y = Integer.parseInt(s[0]);
        int x = Integer.parseInt(s[1]);
        int d = Integer.parseInt(s[2]);

        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++) {
            s = br.readLine().split(" ");
            for (int j = 0; j < m; j++) room[i][j] = Integer.parseInt(s[j]);
        }

        int result = 0;
        outer:
        while (true) {
            if (room[y][x] == 0) {
                room[y][x] = 2;
                result++;
            }
            for (int i = 0; i < 4; i++) {
                d = d == 0 ? 3 : d - 1;
                int ny = y + DIR[d][0];
                int nx = x + DIR[d][1];
                if (room[ny][nx] == 0) {
                    y = ny;
                    x = nx;
                    continue outer;
                }
            }
            // 뒤로 한 칸
            int by = y - DIR[d][0];
            int bx = x + DIR[d][1];
            if (room[by][bx] == 1) break;
            y = by;
            x = bx;
        }
        System.out.print(result);
    }
}
