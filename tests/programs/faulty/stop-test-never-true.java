package algo.gold;

import java.util.Scanner;

public class Main_14503_G5 {
    static final int EMPTY = 0, WALL = 1, CLEAN = 2;
    static int[] di = {-1, 0, 1, 0};
    static int[] dj = {0, 1, 0, -1};
    static int[][] grid;

    static boolean hasDirty(int i, int j) {
        for (int k = 0; k < 4; k++) {
            if (grid[i + di[k]][j + dj[k]] == EMPTY) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt(), M = sc.nextInt();
        int[] pos = {sc.nextInt(), sc.nextInt()};
        int d = sc.nextInt();

        grid = new int[N][M];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) grid[i][j] = sc.nextInt();
        }

        int res = 0;
        while (true) {
            if (grid[pos[0]][pos[1]] == EMPTY) {
                grid[pos[0]][pos[1]] = CLEAN;
                res++;
            }

            if (hasDirty(pos[0], pos[1])) {
                d = (d + 3) % 4;
                if (grid[pos[0] + di[d]][pos[1] + dj[d]] == EMPTY) {
                    pos[0] += di[d];
                    pos[1] += dj[d];
                }
            } else {
                // 주변 4칸 중 청소되지 않은 빈 칸이 없는 경우
                int behind = grid[pos[0] - di[d]][pos[1] - dj[d]];
                if (behind == CLEAN) {
                    pos[0] -= di[d];
                    pos[1] -= dj[d];
                } else if (grid[pos[0]][pos[1]] == WALL) {
                    break;
                }
            }
        }
        System.out.println(res);
    }
}
