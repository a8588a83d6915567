import java.util.Scanner;

public class Baekjoon14503 {

    static int[][] place;
    static int[][] way = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static int result;

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int sero = input.nextInt();
        int garo = input.nextInt();
        int startX = input.nextInt();
        int startY = input.nextInt();
        int startDir = input.nextInt();

        place = new int[sero][garo];
        for (int i = 0; i < sero; i++) {
            for (int j = 0; j < garo; j++) {
                place[i][j] = input.nextInt();
            }
        }

        work(startX, startY, startDir, 1);
        System.out.println(result);
    }

    public static void work(int x, int y, int dir, int count) {
        place[x][y] = 2;

        for (int i = 1; i <= 4; i++) {
            int next = (dir + 4 - i) % 4;
            int nx = x + way[next][0];
            int ny = y + way[next][1];
            if (place[nx][ny] == 0) {
                work(nx, ny, next, count + 1);
                return;
            }
        }

        int bx = x - way[dir][0];
        int by = y - way[dir][1];
        if (place[bx][by] == 1) { // 종료 조건
            result = count;
        } else {
            work(bx, by, dir, count);
        }
    }
}
