import java.io.*;
import java.util.*;

class Main {
    static int n, m;
    static boolean[][] wall, isCleaned;
    static int[] di = {-1, 0, 1, 0};
    static int[] dj = {0, 1, 0, -1};

    static boolean canClean(int i, int j) {
        return i >= 0 && i < n && j >= 0 && j < m && !wall[i][j] && !isCleaned[i][j];
    }

    static int solve(int i, int j, int d) {
        int cnt = 1;
        while (true) {
            int k = 0;
            while (k < 4) {
                d = Math.floorMod(d - 1, 4);
                if (canClean(i + di[d], j + dj[d])) break;
                k++;
            }
            if (k == 4) {
                if (!canClean(i - di[d], j - dj[d])) return cnt;
                i -= di[d];
                j -= dj[d];
            } else {
                i += di[d];
                j += dj[d];
                isCleaned[i][j] = true;
                cnt++;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        n = Integer.parseInt(s[0]);
        m = Integer.parseInt(s[1]);
        s = br.readLine().split(" ");
        wall = new boolean[n][m];
        isCleaned = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            String line = br.readLine();
            for (int j = 0; j < m; j++) wall[i][j] = line.charAt(j * 2) == '1';
        }
        System.out.println(solve(Integer.parseInt(s[0]), Integer.parseInt(s[1]), Integer.parseInt(s[2])));
    }
}
