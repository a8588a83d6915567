import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int N, M;
    static int[][] map;
    static int count = 1;
    static int[] dy = {-1, 0, 1, 0};
    static int[] dx = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N][M];

        st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        int d = Integer.parseInt(st.nextToken());

        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        dfs(r, c, d);
        System.out.println(count);
    }

    static void dfs(int y, int x, int dir) {
        map[y][x] = -1;

        for (int i = 0; i < 4; i++) {
            dir = (dir + 3) % 4;
            int ny = y + dy[dir];
            int nx = x + dx[dir];
            if (ny >= 0 && nx >= 0 && ny < N && nx < M && map[ny][nx] == 0) {
                count++;
                dfs(ny, nx, dir);
            }
        }

        int back = (dir + 2) % 4;
        int by = y + dy[back];
        int bx = x + dx[back];
        if (by >= 0 && bx >= 0 && by < N && bx < M && map[by][bx] != 1) {
            dfs(by, bx, dir);
        }
    }
}
