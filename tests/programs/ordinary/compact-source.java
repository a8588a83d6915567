int[] dy = {-1, 0, 1, 0}, dx = {0, 1, 0, -1};

int[] numbers() {
    return Arrays.stream(IO.readln().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
}

void main() {
    int[] size = numbers(), start = numbers();
    int y = start[0], x = start[1], d = start[2];
    int[][] room = new int[size[0]][];
    for (int i = 0; i < size[0]; i++) room[i] = numbers();
    int done = 0;
    boolean exit = false;
    while (!exit) {
        if (room[y][x] == 0) {
            room[y][x] = 2;
            done++;
        }
        boolean moved = false;
        for (int i = 0; i < 4 && !moved; i++) {
            d = (d + 1) % 4;
            moved = room[y + dy[d]][x + dx[d]] == 0;
        }
        if (moved) {
            y += dy[d];
            x += dx[d];
        } else {
            y -= dy[d];
            x -= dx[d];
            exit = room[y][x] == 1;
        }
    }
    IO.println(done);
}
