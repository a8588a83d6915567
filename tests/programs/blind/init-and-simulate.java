import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {

    private static int n, m, curR, curC, curD, answer;
    private static int[][] area;
    private static final int[] dr = {-1, 0, 1, 0};
    private static final int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        init();
        simulate();
        System.out.println(answer);
    }

    private static void init() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());

        st = new StringTokenizer(br.readLine());
        curR = Integer.parseInt(st.nextToken());
        curC = Integer.parseInt(st.nextToken());
        int curD = Integer.parseInt(st.nextToken());

        area = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                area[i][j] = Integer.parseInt(st.nextToken());
            }
        }
    }

    private static boolean allClean() {
        for (int i = 0; i < 4; i++) {
            if (area[curR + dr[curD]][curC + dc[curD]] == 0) {
                return false;
            }
        }
        return true;
    }

    private static void simulate() {
        while (true) {
            // 1. 현재 칸 청소
            if (area[curR][curC] == 0) {
                area[curR][curC] = 2;
                answer++;
            }

            if (allClean()) {
                // 2. 빈 칸이 없는 경우
                int back = (curD + 2) % 4;
                if (area[curR + dr[back]][curC + dc[back]] == 1) {
                    return;
                }
                curR += dr[back];
                curC += dc[curD];
            } else {
                // 3. 빈 칸이 있는 경우
                curD = (curD + 3) % 4;
                if (area[curR + dr[curD]][curC + dc[curD]] != 1) {
                    curR += dr[curD];
                    curC += dc[curD];
                }
            }
        }
    }
}
