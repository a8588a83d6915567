import java.util.*;

public class Main {
    static final int DIRTY = 0, WALL = 1, DONE = 2;
    static int N, M, r, c, d, total;
    static int[][] place;
    static int[] rowDir = {-1, 0, 1, 0};
    static int[] colDir = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        N = scan.nextInt();
        M = scan.nextInt();
        r = scan.nextInt();
        c = scan.nextInt();
        int d = scan.nextInt();
        place = new int[N][M];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                place[i][j] = scan.nextInt();
            }
        }

        while (true) {
            cleanHere();
            if (existDirty()) {
                turn();
                goFront();
            } else if (!goBack()) {
                break;
            }
        }
        System.out.println(total);
    }

    private static void cleanHere() {
        if (place[r][c] == DIRTY) {
            place[r][c] = DONE;
            total++;
        }
    }

    private static boolean existDirty() {
        for (int i = 0; i < 4; i++) {
            if (place[r + rowDir[i]][c + colDir[i]] == DIRTY) {
                return true;
            }
        }
        return false;
    }

    private static void turn() {
        d = (d - 1) % 4;
    }

    private static void goFront() {
        if (place[r + rowDir[d]][c + colDir[d]] == DIRTY) {
            r += rowDir[d];
            c += colDir[d];
        }
    }

    private static boolean goBack() {
        int nr = r - rowDir[d];
        int nc = c - colDir[d];
        if (place[nr][nc] == WALL) {
            return false;
        }
        r = nr;
        c = nc;
        return true;
    }
}
