#include <iostream>
#include <vector>

using namespace std;

const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};

int main()
{
    int N, M, dir;
    pair<int, int> cur;
    cin >> N >> M;
    cin >> cur.first >> cur.second >> dir;

    vector<vector<int>> v(N, vector<int>(M));
    for (auto &line : v)
        for (auto &cell : line)
            cin >> cell;

    int cnt = 0;
    while (true)
    {
        if (v[cur.first][cur.second] == 0)
        {
            v[cur.first][cur.second] = 2;
            cnt++;
        }
        cout << "(" << cur.first << ", " << cur.second << ") dir: " << dir << endl;

        bool exist = false;
        for (int i = 0; i < 4; i++)
        {
            if (v[cur.first + dy[i]][cur.second + dx[i]] == 0)
                exist = true;
        }

        if (exist)
        {
            // 90도 회전 후 전진
            dir = (dir + 1) % 4;
            pair<int, int> nxt = {cur.first + dy[dir], cur.second + dx[dir]};
            if (v[nxt.first][nxt.second] == 0)
            {
                cur = nxt;
                continue;
            }
        }

        pair<int, int> prv = {cur.first - dy[dir], cur.second - dx[dir]};
        if (v[prv.first][prv.second] == 1)
            break;
        cur = prv;
    }

    cout << cnt << endl;
    return 0;
}
