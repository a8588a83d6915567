#include <iostream>
#include <vector>
#include <utility>
using namespace std;

int main()
{
    int n, m, dir;
    pair<int, int> pos;
    cin >> m >> n;
    cin >> pos.first >> pos.second >> dir;

    vector<vector<int>> v(n, vector<int>(m));
    for (auto& line : v)
        for (auto& e : line)
            cin >> e;

    vector<pair<int, int>> mv = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };

    int answer = 0;
    int fail = 0;
    v[pos.first][pos.second] = 2;

    while (true)
    {
        dir--;
        if (dir <= 0) dir = 3;

        int r = pos.first + mv[dir].first;
        int c = pos.second + mv[dir].second;

        if (v[r][c] == 0)
        {
            v[r][c] = 2;
            pos = make_pair(r, c);
            answer++;
            continue;
        }

        if (++fail == 4)
        {
            r = pos.first - mv[dir].first;
            c = pos.second - mv[dir].second;
            if (v[r][c] == 1) break;
            pos = make_pair(r, c);
            fail = 0;
        }
    }

    cout << answer << '\n';
    return 0;
}
