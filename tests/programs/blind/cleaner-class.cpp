#include <iostream>
#include <vector>

enum State { EMPTY, WALL, CLEANED };

class Cleaner {
public:
    int row, col, dir;
    int count = 0;
    std::vector<std::vector<int>> room;

    int cell(int d) {
        return room[row + dRow[d]][col + dCol[d]];
    }

    void move(int d) {
        row += dRow[d];
        col += dCol[d];
    }

    bool step() {
        if (room[row][col] == EMPTY) {
            room[row][col] = CLEANED;
            count++;
        }

        bool dirty = false;
        for (int d = 0; d < 4; ++d) {
            if (cell(d) == EMPTY) dirty = true;
        }

        if (dirty) {
            dir = (dir == 3) ? 0 : dir + 1;
            if (cell(dir) == EMPTY) move(dir);
            return true;
        }

        int back = (dir + 2) % 4;
        if (cell(back) != EMPTY) return false;
        move(back);
        return true;
    }

private:
    int dRow[4] = { -1, 0, 1, 0 };
    int dCol[4] = { 0, 1, 0, -1 };
};

int main() {
    int n, m;
    Cleaner robot;
    std::cin >> n >> m;
    std::cin >> robot.row >> robot.col >> robot.dir;
    robot.room.assign(n, std::vector<int>(m, 0));
    for (auto& line : robot.room) {
        for (auto& value : line) std::cin >> value;
    }

    while (robot.step()) {
    }
    std::cout << robot.count << std::endl;
    return 0;
}
