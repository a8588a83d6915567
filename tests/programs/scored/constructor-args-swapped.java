import java.util.*;
import java.io.*;

public class Main {
    static class Node {
        int x, y, dir;

        Node(int x, int y, int dir) {
            this.x = x;
            this.y = y;
            this.dir = dir;
        }
    }

    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {-1, 0, 1, 0};
    static int n, m;
    static int[][] board;

    static int[] readInts(BufferedReader br) throws IOException {
        return Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    static int bfs(Node start) {
        Queue<Node> queue = new LinkedList<>();
        queue.offer(start);
        int result = 0;
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            if (now.y < 0 || now.x < 0 || now.y >= n || now.x >= m || board[now.y][now.x] == 1) break;
            if (board[now.y][now.x] == 0) {
                board[now.y][now.x] = 2;
                result++;
                System.out.println("청소 " + now.y + " " + now.x);
            }
            boolean isMoved = false;
            int dir = now.dir;
            for (int i = 0; i < 4; i++) {
                dir = (dir + 3) % 4;
                int nx = now.x + DX[dir];
                int ny = now.y + DY[dir];
                if (board[ny][nx] == 0) {
                    queue.offer(new Node(nx, ny, dir));
                    isMoved = true;
                    break;
                }
            }
            if (!isMoved) {
                int by = now.y - DY[dir];
                int bx = now.x - DX[dir];
                queue.offer(new Node(by, bx, dir));
            }
        }
        return result;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] size = readInts(br);
        n = size[0];
        m = size[1];
        int[] s = readInts(br);
        board = new int[n][];
        for (int i = 0; i < n; i++) board[i] = readInts(br);
        System.out.println(bfs(new Node(s[1], s[0], s[2])));
    }
}
