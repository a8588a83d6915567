import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	public static void main(String[] args) throws Exception {
		BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer token = new StringTokenizer(bf.readLine());
		int height = Integer.parseInt(token.nextToken());
		int width = Integer.parseInt(token.nextToken());
		token = new StringTokenizer(bf.readLine());
		int row = Integer.parseInt(token.nextToken());
		int col = Integer.parseInt(token.nextToken());
		int see = Integer.parseInt(token.nextToken());

		int[][] map = new int[height][width];
		for (int i = 0; i < height; i++) {
			token = new StringTokenizer(bf.readLine());
			for (int j = 0; j < width; j++)
				map[i][j] = Integer.parseInt(token.nextToken());
		}

		int clean = 0;
		int check = 0;
		while (map[row][col] != 1) {
			if (map[row][col] == 0) {
				map[row][col] = 3;
				clean++;
				check = 0;
			}

			if (check == 4) {
				if (see == 0) row--;
				else if (see == 1) col--;
				else if (see == 2) row--;
				else col++;
				continue;
			}

			switch (see) {
			case 0: // 북
				see = 3;
				if (map[row][col - 1] == 0) col--;
				break;
			case 1: // 동
				see = 0;
				if (map[row - 1][col] == 0) row--;
				break;
			case 2: // 남
				see = 3;
				if (map[row][col + 1] == 0) col++;
				break;
			case 3: // 서
				see = 2;
				if (map[row + 1][col] == 0) row++;
				break;
			}
			check++;
		}
		System.out.println(clean);
	}
}
