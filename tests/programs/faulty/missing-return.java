import java.io.*;
import java.util.*;

class Solution {
    static int row, col;
    static int count = 1;
    static int[][] room;
    static final int[] DY = {-1, 0, 1, 0};
    static final int[] DX = {0, 1, 0, -1};

    static void dfs(int y, int x, int direction) {
        room[y][x] = -1;

        for (int i = 0; i < 4; i++) {
            direction = (direction + 3) % 4; // 반시계 90도
            int ny = y + DY[direction];
            int nx = x + DX[direction];

            if (ny < 0 || nx < 0 || ny >= row || nx >= col) continue;
            if (room[ny][nx] == 0) {
                count++;
                dfs(ny, nx, direction);
            }
        }

        int by = y - DY[direction];
        int bx = x - DX[direction];
        if (room[by][bx] != 1) {
            dfs(by, bx, direction);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] s = in.readLine().split(" ");
        row = Integer.parseInt(s[0]);
        col = Integer.parseInt(s[1]);

        String[] start = in.readLine().split(" ");
        room = new int[row][col];
        for (int i = 0; i < row; i++) {
            s = in.readLine().split(" ");
            for (int j = 0; j < col; j++) {
                room[i][j] = Integer.parseInt(s[j]);
            }
        }

        dfs(Integer.parseInt(start[0]), Integer.parseInt(start[1]), Integer.parseInt(start[2]));
        System.out.print(count);
    }
}
