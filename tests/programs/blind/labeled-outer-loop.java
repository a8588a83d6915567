import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        int[] size = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int[] first = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int[][] graph = new int[size[0]][];
        for (int i = 0; i < size[0]; i++) {
            graph[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }

        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        int x = first[0];
        int y = first[1];
        int d = first[2];
        int cnt = 1;
        graph[x][y] = 2;

        outer:
        while (true) {
            for (int i = 1; i < 4; i++) {
                int next = (d - i + 4) % 4;
                if (graph[x + dx[next]][y + dy[next]] == 0) {
                    d = next;
                    x += dx[d];
                    y += dy[d];
                    graph[x][y] = 2;
                    cnt++;
                    continue outer;
                }
            }
            // 후진
            if (graph[x - dx[d]][y - dy[d]] == 1) {
                break;
            }
            x -= dx[d];
            y -= dy[d];
        }

        bw.write(cnt + "\n");
        bw.flush();
        bw.close();
    }
}
