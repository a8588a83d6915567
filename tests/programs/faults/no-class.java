record Step(int dr, int dc) {}

Step[] steps = {new Step(-1, 0), new Step(0, 1), new Step(1, 0), new Step(0, -1)};
int[][] room;

static int turn(int d) {
    return (d + 1) % 4;
}

void main() {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
    room = new int[n][m];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) room[i][j] = in.nextInt();

    int count = 0;
    while (true) {
        if (room[r][c] == 0) {
            room[r][c] = 2;
            count++;
        }
        boolean moved = false;
        for (int k = 0; k < 4 && !moved; k++) {
            d = turn(d);
            int nr = r + steps[d].dr(), nc = c + steps[d].dc();
            if (room[nr][nc] == 0) {
                r = nr;
                c = nc;
                moved = true;
            }
        }
        if (moved) continue;
        int br = r - steps[d].dr(), bc = c - steps[d].dc();
        if (room[br][bc] == 1) break;
        r = br;
        c = bc;
    }
    IO.println(count);
}
