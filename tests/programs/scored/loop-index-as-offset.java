import java.util.*;

public class Main {
  static int[][] grid;
  static int total = 0;
  static int[] rowMove = {-1, 0, 1, 0};
  static int[] colMove = {0, 1, 0, -1};

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    int rows = scan.nextInt(), cols = scan.nextInt();
    int row = scan.nextInt(), col = scan.nextInt(), face = scan.nextInt();
    grid = new int[rows][cols];
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < cols; j++) {
        grid[i][j] = scan.nextInt();
      }
    }
    dfs(row, col, face);
    System.out.println(total);
  }

  public static void dfs(int row, int col, int face) {
    if (grid[row][col] == 1) return;
    if (grid[row][col] == 0) total++;
    grid[row][col] = 7;

    for (int i = 0; i < 4; i++) {
      face = (face + 3 - i) % 4;
      int nextRow = row + rowMove[face];
      int nextCol = col + colMove[face];
      if (grid[nextRow][nextCol] == 0) {
        dfs(nextRow, nextCol, face);
        return;
      }
    }
    dfs(row - rowMove[face], col - colMove[face], face);
  }
}
