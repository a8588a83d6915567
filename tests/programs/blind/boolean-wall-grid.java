import java.util.*;

public class Main {
    static int n, m;
    static boolean[][] wall, done;
    static int[] moveR = {-1, 0, 1, 0};
    static int[] moveC = {0, 1, 0, -1};

    static boolean canClean(int r, int c) {
        if (r <= 1 || c <= 1 || r >= n - 1 || c >= m - 1) return false;
        return !wall[r][c] && !done[r][c];
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        m = s.nextInt();
        int r = s.nextInt(), c = s.nextInt(), d = s.nextInt();
        wall = new boolean[n][m];
        done = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                wall[i][j] = s.nextInt() == 1;
            }
        }

        int blocked = 0;
        while (!wall[r][c]) {
            done[r][c] = true;
            for (int i = 0; i < 4; i++) {
                d = (d - 1) % 4;
                if (canClean(r + moveR[d], c + moveC[d])) {
                    r += moveR[d];
                    c += moveC[d];
                    break;
                }
                blocked++;
            }
            if (blocked >= 4) {
                r -= moveR[d];
                c -= moveC[d];
            }
        }

        int total = 0;
        for (boolean[] line : done) {
            for (boolean b : line) {
                if (b) total++;
            }
        }
        System.out.println(total);
    }
}
