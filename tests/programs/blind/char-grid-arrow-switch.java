import java.io.*;

public class Main {
    static int left(int d) {
        return switch (d) {
            case 0 -> 1;
            case 1 -> 0;
            case 2 -> 1;
            default -> 2;
        };
    }

    static int[] next(int r, int c, int d, int step) {
        return switch (d) {
            case 0 -> new int[]{r - step, c};
            case 1 -> new int[]{r, c + step};
            case 2 -> new int[]{r + step, c};
            default -> new int[]{r, c - step};
        };
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = br.readLine().split(" ");
        int n = Integer.parseInt(nm[0]);
        int m = Integer.parseInt(nm[1]);
        String[] rcd = br.readLine().split(" ");
        int r = Integer.parseInt(rcd[0]);
        int c = Integer.parseInt(rcd[1]);
        int d = Integer.parseInt(rcd[2]);

        char[][] map = new char[n][m];
        for (int i = 0; i < n; i++) {
            String line = br.readLine();
            for (int j = 0; j < n; j++) {
                map[i][j] = line.charAt(j * 2);
            }
        }

        int cnt = 1;
        while (true) {
            int t;
            for (t = 0; t < 4; t++) {
                d = left(d);
                int[] p = next(r, c, d, 1);
                if (map[p[0]][p[1]] == '0') {
                    r = p[0];
                    c = p[1];
                    map[r][c] = 'x';
                    cnt++;
                    break;
                }
            }
            if (t == 4) {
                int[] p = next(r, c, d, -1);
                if (map[p[0]][p[1]] == '1') break;
                r = p[0];
                c = p[1];
                cnt++;
            }
        }
        System.out.println(cnt);
    }
}
