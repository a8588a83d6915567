import java.util.Scanner;

public class Main {
    // {tables}
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt();
        int d = in.nextInt();
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                room[i][j] = in.nextInt();
        int count = 0, turns = 0;

        // {cells}
        while (true) {
            if (room[r][c] == 0) {  // 1 @is-dirty
                room[r][c] = 2;  // @mark
                count++;  // @count
            } else if (turns < 4) {  // @may-turn
                d = (d + 3) % 4;  // @turn
                int nr = r + DR[d], nc = c + DC[d];  // @ahead
                if (room[nr][nc] == 0) {  // 2a @is-dirty-ahead
                    r = nr; c = nc;  // @advance
                    turns = 0;  // @forget-turns
                } else {  // 2b
                    turns++;  // @count-turn
                }
            } else {
                int nr = r - DR[d], nc = c - DC[d];  // @behind
                if (room[nr][nc] == 1)  // 2d @is-wall-behind
                    break;  // @stop
                r = nr; c = nc;  // 2c @back-up
                turns = 0;  // @forget-turns-again
            }
        }
        System.out.println(count);  // @print
    }
}
