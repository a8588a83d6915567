import java.util.Scanner;

public class Main {
    enum Direction {
        NORTH(-1, 0), EAST(0, -1), SOUTH(1, 0), WEST(0, 1);

        final int dr, dc;

        Direction(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Direction left() {
            return values()[(ordinal() + 3) % 4];
        }
    }

    private static final int DIRTY = 0;
    private static final int WALL = 1;
    private static final int CLEAN = 2;

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int height = scanner.nextInt();
        int width = scanner.nextInt();
        int row = scanner.nextInt();
        int col = scanner.nextInt();
        Direction direction = Direction.values()[scanner.nextInt()];
        int[][] room = new int[height][width];
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                room[i][j] = scanner.nextInt();
            }
        }
        System.out.println(operate(room, row, col, direction));
    }

    private static boolean hasDirty(int[][] room, int row, int col) {
        for (Direction d : Direction.values()) {
            if (room[row + d.dr][col + d.dc] == DIRTY) {
                return true;
            }
        }
        return false;
    }

    private static int operate(int[][] room, int row, int col, Direction direction) {
        int count = 0;
        while (true) {
            if (room[row][col] == DIRTY) {
                room[row][col] = CLEAN;
                count++;
            }
            if (hasDirty(room, row, col)) {
                direction = direction.left();
                if (room[row + direction.dr][col + direction.dc] == DIRTY) {
                    row += direction.dr;
                    col += direction.dc;
                }
                continue;
            }
            row -= direction.dr;
            col -= direction.dc;
            if (room[row][col] >= WALL) {
                return count;
            }
        }
    }
}
