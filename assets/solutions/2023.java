import java.util.Scanner;

public class Main {
    // {tables}
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int[][] room;

    static boolean hasDirtySide(int r, int c) {
        for (int k = 0; k < 4; k++)
            if (room[r + DR[k]][c + DC[k]] == 0)
                return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt();
        int d = in.nextInt();
        room = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                room[i][j] = in.nextInt();
        int count = 0;

        // {cells}
        while (true) {
            if (room[r][c] == 0) {  // 1 @is-dirty
                room[r][c] = 2;  // @mark
                count++;  // @count
            } else if (hasDirtySide(r, c)) {  // @may-turn
                d = (d + 3) % 4;  // 3-1 @turn
                int nr = r + DR[d], nc = c + DC[d];  // @ahead
                if (room[nr][nc] == 0) {  // @is-dirty-ahead
                    r = nr; c = nc;  // 3-2 @advance
                }
            } else {
                int nr = r - DR[d], nc = c - DC[d];  // @behind
                if (room[nr][nc] == 1)  // 2-2 @is-wall-behind
                    break;  // @stop
                r = nr; c = nc;  // 2-1 @back-up
            }
        }
        System.out.println(count);  // @print
    }
}
