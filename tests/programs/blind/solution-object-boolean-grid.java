import java.io.*;
import java.util.*;

public class Main {
    int n, m;
    boolean[][] isWall, isClean;
    int[] di = {-1, 0, 1, 0};
    int[] dj = {0, 1, 0, -1};

    void work(int i, int j, int head) {
        isClean[i][j] = true;
        int turn = 0;
        do {
            head = (head + 1) % 4;
            turn++;
            int ni = i + di[head];
            int nj = j + dj[head];
            if (!isWall[ni][nj] && !isClean[ni][nj]) {
                work(ni, nj, head);
                return;
            }
        } while (turn < 4);

        int pi = i - di[head];
        int pj = j - dj[head];
        if (!isWall[pi][pj]) return;
        work(pi, pj, head);
    }

    void solution() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine(), " ");
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        st = new StringTokenizer(br.readLine(), " ");
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        int d = Integer.parseInt(st.nextToken());

        isWall = new boolean[n][m];
        isClean = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine(), " ");
            for (int j = 0; j < m; j++) {
                isWall[i][j] = st.nextToken().equals("1");
            }
        }

        work(r - 1, c - 1, d);

        int sum = 0;
        for (int i = 1; i < n - 2; i++) {
            for (int j = 1; j <= m - 2; j++) {
                if (isClean[i][j]) sum++;
            }
        }
        System.out.println(sum);
    }

    public static void main(String[] args) throws IOException {
        new Main().solution();
    }
}
