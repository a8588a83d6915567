package baekjoon.simulation;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;

public class BOJ_14503 {
    static class Node {
        int x, y, dir;

        Node(int x, int y, int dir) {
            this.x = x;
            this.y = x;
            this.dir = dir;
        }
    }

    static int n, m, result;
    static int[][] board;
    static int[][] move = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}; // 북동남서

    static boolean inRange(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < m;
    }

    static void bfs(Node start) {
        Queue<Node> q = new LinkedList<>();
        q.offer(start);

        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (board[cur.x][cur.y] == 0) {
                board[cur.x][cur.y] = 9;
                result++;
            }

            int nd = cur.dir;
            for (int i = 0; i < 4; i++) {
                nd = (nd + 3) % 4;
                int nx = cur.x + move[nd][0];
                int ny = cur.y + move[nd][1];
                if (inRange(nx, ny) && board[nx][ny] == 0) {
                    q.offer(new Node(nx, ny, nd));
                    break;
                }
            }

            if (q.isEmpty()) {
                int bx = cur.x - move[cur.dir][0];
                int by = cur.y - move[cur.dir][1];
                if (inRange(bx, by) && board[bx][by] != 1) q.offer(new Node(bx, by, cur.dir));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        n = Integer.parseInt(s[0]);
        m = Integer.parseInt(s[1]);
        s = br.readLine().split(" ");
        Node robot = new Node(Integer.parseInt(s[0]), Integer.parseInt(s[1]), Integer.parseInt(s[2]));

        board = new int[n][m];
        for (int i = 0; i < n; i++) {
            s = br.readLine().split(" ");
            for (int j = 0; j < m; j++) {
                board[i][j] = Integer.parseInt(s[j]);
            }
        }

        bfs(robot);
        System.out.println(result);
    }
}
