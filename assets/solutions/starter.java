import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt();
        int d = in.nextInt();
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                room[i][j] = in.nextInt();
        int count = 0;

        // {outline}

        System.out.println(count);
    }
}

// {sample}
