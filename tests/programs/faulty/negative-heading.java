import java.io.*;
import java.util.StringTokenizer;

public class RobotCleaner {
    private int r;
    private int c;
    private int d;
    private int cleanCount;
    private boolean[][] wall;
    private boolean[][] done;

    private final int[] moveR = {-1, 0, 1, 0};
    private final int[] moveC = {0, 1, 0, -1};

    private void input() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer token = new StringTokenizer(reader.readLine());
        int height = Integer.parseInt(token.nextToken());
        int width = Integer.parseInt(token.nextToken());

        token = new StringTokenizer(reader.readLine());
        r = Integer.parseInt(token.nextToken()) + 1;
        c = Integer.parseInt(token.nextToken()) + 1;
        d = Integer.parseInt(token.nextToken());

        wall = new boolean[height + 2][width + 2];
        done = new boolean[height + 2][width + 2];
        for (int i = 1; i <= height; i++) {
            token = new StringTokenizer(reader.readLine());
            for (int j = 1; j <= width; j++) {
                wall[i][j] = token.nextToken().equals("1");
            }
        }
    }

    // 한 칸 움직였으면 true
    private boolean step() {
        for (int i = 0; i < 4; i++) {
            d = (d - 1) % 4;
            int nr = r + moveR[d];
            int nc = c + moveC[d];
            if (!wall[nr][nc] && !done[nr][nc]) {
                r = nr;
                c = nc;
                return true;
            }
        }
        if (wall[r - moveR[d]][c - moveC[d]]) {
            return false;
        }
        r -= moveR[d];
        c -= moveC[d];
        return true;
    }

    private int solve() {
        do {
            if (!done[r][c]) {
                done[r][c] = true;
                cleanCount++;
            }
        } while (step());
        return cleanCount;
    }

    public static void main(String[] args) throws IOException {
        RobotCleaner cleaner = new RobotCleaner();
        cleaner.input();
        System.out.println(cleaner.solve());
    }
}
