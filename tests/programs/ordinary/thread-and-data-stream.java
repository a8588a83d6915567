import java.io.*;

public class Main {
    static DataInputStream in = new DataInputStream(System.in);
    static int[] dy = {-1, 0, 1, 0}, dx = {0, 1, 0, -1};

    static int next() {
        try {
            int letter = in.read(), number = 0;
            while (letter < '0') letter = in.read();
            for (; letter >= '0'; letter = in.read()) number = 10 * number + letter - '0';
            return number;
        } catch (IOException e) {
            return -1;
        }
    }

    static void solve() {
        long began = System.currentTimeMillis();
        int h = next(), w = next(), y = next(), x = next(), d = next();
        int[][] room = new int[h][w];
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) room[i][j] = next();
        int done = 0;
        boolean exit = false;
        while (!exit) {
            if (room[y][x] == 0) {
                room[y][x] = 2;
                done++;
            }
            boolean moved = false;
            for (int i = 0; i < 4 && !moved; i++) {
                d = (d + 1) % 4;
                moved = room[y + dy[d]][x + dx[d]] == 0;
            }
            if (moved) {
                y += dy[d];
                x += dx[d];
            } else {
                y -= dy[d];
                x -= dx[d];
                exit = room[y][x] == 1;
            }
        }
        System.out.println(done);
    }

    public static void main(String[] args) {
        new Thread(null, Main::solve, "big", 1 << 26).start();
    }
}
