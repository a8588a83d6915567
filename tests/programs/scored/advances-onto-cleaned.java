import java.io.*;
import java.util.*;

public class Main
{
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    static int[][] deltas = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static int[][] room;
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException
    {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean checkAround(int r, int c)
    {
        for (int[] delta : deltas)
        {
            if (room[r + delta[0]][c + delta[1]] == DIRTY) return true;
        }
        return false;
    }

    public static void main(String[] args) throws IOException
    {
        int N = nextInt(), M = nextInt();
        int r = nextInt(), c = nextInt(), d = nextInt();
        room = new int[N][M];
        for (int i = 0; i < N * M; i++) room[i / M][i % M] = nextInt();

        int answer = 0;
        while (true)
        {
            if (room[r][c] == DIRTY)
            {
                room[r][c] = CLEAN;
                answer++;
            }
            if (checkAround(r, c))
            {
                // 반시계 방향으로 90도 회전
                d = (d + 3) % 4;
                if (room[r + deltas[d][0]][c + deltas[d][1]] != WALL)
                {
                    r += deltas[d][0];
                    c += deltas[d][1];
                }
            }
            else
            {
                if (room[r - deltas[d][0]][c - deltas[d][1]] == WALL) break;
                r -= deltas[d][0];
                c -= deltas[d][1];
            }
        }
        System.out.print(answer);
    }
}
