import java.util.Scanner;

public class Main {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), r = sc.nextInt(), c = sc.nextInt(), dir = sc.nextInt(), d = 0;
        int[][] map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = sc.nextInt();
        int answer = 0;
        while (true) {
            if (map[r][c] == 0) { map[r][c] = 2; answer++; }
            boolean dirty = false;
            for (int i = 0; i < 4; i++) dirty |= map[r + dr[i]][c + dc[i]] == 0;
            if (dirty) {
                d = (d + 3) % 4;
                if (map[r + dr[d]][c + dc[d]] == 0) { r += dr[d]; c += dc[d]; }
            } else {
                r -= dr[d]; c -= dc[d];
                if (map[r][c] == 1) break;
            }
        }
        System.out.println(answer);
    }
}
