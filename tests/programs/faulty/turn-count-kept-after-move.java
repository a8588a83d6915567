import java.io.*;
import java.util.*;

public class Main {

    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());

        st = new StringTokenizer(br.readLine());
        int x = Integer.parseInt(st.nextToken());
        int y = Integer.parseInt(st.nextToken());
        int dir = Integer.parseInt(st.nextToken());

        int[][] arr = new int[n][m];
        boolean[][] isClean = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) arr[i][j] = Integer.parseInt(st.nextToken());
        }

        isClean[x][y] = true;
        int count = 1;
        int turnTime = 0;

        while (true) {
            // 왼쪽으로 회전
            dir -= 1;
            if (dir == -1) dir = 3;

            int nx = x + dx[dir];
            int ny = y + dy[dir];

            if (arr[nx][ny] == 0 && !isClean[nx][ny]) {
                isClean[nx][ny] = true;
                x = nx;
                y = ny;
                count++;
                continue;
            } else {
                turnTime++;
            }

            if (turnTime == 4) {
                nx = x - dx[dir];
                ny = y - dy[dir];
                if (arr[nx][ny] == 1) break;
                x = nx;
                y = ny;
                turnTime = 0;
            }
        }

        System.out.println(count);
    }
}
