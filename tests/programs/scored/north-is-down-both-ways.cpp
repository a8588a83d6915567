#include <iostream>
#include <vector>

class Cleaner {
public:
    Cleaner(int y, int x, int d) : y_(y), x_(x), d_(d) {}

    int Run(std::vector<std::vector<int>>& map) {
        int count = 0;
        while (map[y_][x_] != 1) {
            if (map[y_][x_] == 0) {
                map[y_][x_] = 2;
                ++count;
            }
            int tries = 0;
            for (; tries < 4; ++tries) {
                TurnLeft();
                Cleaner next = *this;
                next.Forward();
                if (map[next.y_][next.x_] == 0) break;
            }
            if (tries == 4) Backward();
            else Forward();
        }
        return count;
    }

private:
    void TurnLeft() { d_ = (d_ == 0) ? 3 : d_ - 1; }

    void Forward() {
        if (d_ % 2 == 0) y_ += (d_ == 0) ? 1 : -1;
        else x_ += (d_ == 1) ? 1 : -1;
    }

    void Backward() {
        if (d_ % 2 == 0) y_ += (d_ == 0) ? -1 : 1;
        else x_ += (d_ == 1) ? -1 : 1;
    }

    int y_, x_, d_;
};

int main() {
    int n, m, r, c, d;
    std::cin >> n >> m >> r >> c >> d;
    std::vector<std::vector<int>> map(n, std::vector<int>(m));
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < m; ++j) std::cin >> map[i][j];
    std::cout << Cleaner(r, c, d).Run(map) << std::endl;
}
