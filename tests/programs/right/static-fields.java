import java.io.*;
import java.util.*;

public class Main {
    static int N, M, r, c, d;
    static int[][] map;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        StringTokenizer st = new StringTokenizer(br.readLine(), " ");
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        st = new StringTokenizer(br.readLine(), " ");
        r = Integer.parseInt(st.nextToken());
        c = Integer.parseInt(st.nextToken());
        d = Integer.parseInt(st.nextToken());

        map = new int[N][];
        for (int i = 0; i < N; i++) {
            map[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }

        bw.write(simulate() + "\n");
        bw.flush();
        bw.close();
    }

    static int simulate() {
        int count = 0;
        while (true) {
            // 1. 현재 칸이 아직 청소되지 않은 경우
            if (map[r][c] == 0) {
                map[r][c] = 2;
                count++;
            }

            if (allClean()) {
                if (map[r - dr[d]][c - dc[d]] == 1) return count;
                r -= dr[d];
                c -= dc[d];
            } else {
                d = (d + 3) % 4;
                if (map[r + dr[d]][c + dc[d]] == 0) {
                    r += dr[d];
                    c += dc[d];
                }
            }
        }
    }

    static boolean allClean() {
        for (int i = 0; i < 4; i++) {
            if (map[r + dr[i]][c + dc[i]] == 0) return false;
        }
        return true;
    }
}
