import java.util.Scanner;
import java.util.Stack;

public class Main {
    int[] dx = {-1, 0, 1, 0};
    int[] dy = {0, -1, 0, 1};

    public int solution(int[][] board, int r, int c, int d) {
        int answer = 0;
        Stack<int[]> stack = new Stack<>();
        stack.push(new int[]{r, c, d});

        while (!stack.isEmpty()) {
            int[] cur = stack.pop();
            int x = cur[0];
            int y = cur[1];
            int dir = cur[2];
            if (board[x][y] == 0) {
                board[x][y] = 2;
                answer++;
            }

            boolean find = false;
            for (int i = 1; i < 4; i++) {
                int nd = (dir + 4 - i) % 4;
                int nx = x + dx[nd];
                int ny = y + dy[nd];
                if (board[nx][ny] == 0) {
                    stack.push(new int[]{nx, ny, dir});
                    find = true;
                    break;
                }
            }
            if (find) continue;

            int bd = dir < 2 ? dir + 2 : dir - 2;
            if (board[x + dx[bd]][y + dy[bd]] != 1) {
                stack.push(new int[]{x + dx[bd], y + dy[bd], bd});
            }
        }
        return answer;
    }

    public static void main(String[] args) {
        Main T = new Main();
        Scanner kb = new Scanner(System.in);
        int n = kb.nextInt();
        int m = kb.nextInt();
        int r = kb.nextInt();
        int c = kb.nextInt();
        int d = kb.nextInt();
        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                board[i][j] = kb.nextInt();
            }
        }
        System.out.println(T.solution(board, r, c, d));
    }
}
