import java.io.*;
import java.util.Arrays;

public class Main {
    static int[][] graph;
    static int[] dy = {-1, 0, 1, 0};
    static int[] dx = {0, 1, 0, -1};
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

    static int[] readInts() throws IOException {
        return Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    static int clean(int x, int y, int d) {
        int sum = 0;
        if (graph[y][x] == 0) {
            graph[y][x] = 2;
            sum++;
        }

        for (int i = 1; i <= 4; i++) {
            int nd = (d + i) % 4;
            int nx = x + dx[nd];
            int ny = y + dy[nd];
            if (graph[ny][nx] == 0) {
                sum += clean(nx, ny, nd);
            }
        }

        if (graph[y - dy[d]][x - dx[d]] != 1) {
            sum += clean(x - dx[d], y - dy[d], d);
        }
        return sum;
    }

    public static void main(String[] args) throws IOException {
        int[] size = readInts();
        int[] start = readInts();
        graph = new int[size[0]][];
        for (int i = 0; i < size[0]; i++) {
            graph[i] = readInts();
        }

        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        bw.write(clean(start[0], start[1], start[2]) + "\n");
        bw.flush();
        bw.close();
    }
}
