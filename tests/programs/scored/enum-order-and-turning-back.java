import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {

    enum Direction {
        NORTH(-1, 0), WEST(0, -1), SOUTH(1, 0), EAST(0, 1);

        final int r, c;

        Direction(int r, int c) { this.r = r; this.c = c; }

        Direction left() { return values()[(ordinal() + 3) % 4]; }

        Direction reverse() { return values()[(ordinal() + 2) % 4]; }
    }

    static class Robot {
        int r, c, cleaned;
        Direction dir;

        void work(String[][] room) {
            while (!room[r][c].equals("1")) {
                if (room[r][c].equals("0")) {
                    room[r][c] = "*";
                    cleaned++;
                }
                if (tryMove(room)) {
                    continue;
                }
                Direction back = dir.reverse();
                r += back.r;
                c += back.c;
                dir = back;
            }
        }

        boolean tryMove(String[][] room) {
            for (int i = 0; i < 4; i++) {
                dir = dir.left();
                if (room[r + dir.r][c + dir.c].equals("0")) {
                    r += dir.r;
                    c += dir.c;
                    return true;
                }
            }
            return false;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().split(" ")[0]);
        String[] info = reader.readLine().split(" ");
        Robot robot = new Robot();
        robot.r = Integer.parseInt(info[0]);
        robot.c = Integer.parseInt(info[1]);
        robot.dir = Direction.values()[Integer.parseInt(info[2])];
        String[][] room = new String[n][];
        for (int i = 0; i < n; i++) {
            room[i] = reader.readLine().split(" ");
        }
        robot.work(room);
        System.out.println(robot.cleaned);
    }
}
