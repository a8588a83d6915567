#include <iostream>
#include <vector>

class Cleaner {
public:
    int row, col, facing;
    int score = 0;

    bool advance(std::vector<std::vector<int>>& floor) {
        for (int t = 0; t < 4; t++) {
            facing = (facing + 3) % 4;
            if (floor[row + rowStep[facing]][col + colStep[facing]] == 0) {
                row += rowStep[facing];
                col += colStep[facing];
                floor[row][col] = 2;
                score++;
                return true;
            }
        }
        return false;
    }

    bool retreat(const std::vector<std::vector<int>>& floor) {
        if (floor[row - rowStep[facing]][col - colStep[facing]] == 1) return false;
        row -= rowStep[facing];
        col -= colStep[facing];
        return true;
    }

private:
    // 0: 북, 1: 동, 2: 남, 3: 서
    int rowStep[4] = {-1, 0, 1, 0};
    int colStep[4] = {0, 1, 0, -1};
};

int main() {
    int n, m;
    Cleaner bot;
    std::cin >> n >> m >> bot.row >> bot.col >> bot.facing;

    std::vector<std::vector<int>> floor(n, std::vector<int>(m, 0));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            std::cin >> floor[i][j];
        }
    }

    floor[bot.row][bot.col] = 2;
    while (true) {
        if (bot.advance(floor)) continue;
        if (!bot.retreat(floor)) break;
    }

    std::cout << bot.score << '\n';
    return 0;
}
