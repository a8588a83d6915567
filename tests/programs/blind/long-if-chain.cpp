#include <iostream>
using namespace std;

int s[50][50];

int main()
{
    int n, m, r, c, d, cnt = 0;
    cin >> n >> m;
    cin >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> s[i][j];

    while (1)
    {
        if (s[r][c] == 0)
        {
            s[r][c] = 3;
            cnt++;
        }

        if (s[r - 1][c] != 0 && s[r][c + 1] != 0 && s[r + 1][c] != 0 && s[r][c + 1] != 0)
        {
            int nr = r, nc = c;
            if (d == 0) nr = r + 1;
            if (d == 1) nc = c + 1;
            if (d == 2) nr = r - 1;
            if (d == 3) nc = c + 1;

            if (s[nr][nc] == 1) break;
            r = nr;
            c = nc;
        }
        else
        {
            if (d == 0) // 북
            {
                d = 3;
                if (s[r][c - 1] == 0) c--;
            }
            if (d == 3) // 서
            {
                d = 2;
                if (s[r + 1][c] == 0) r++;
            }
            else if (d == 2) // 남
            {
                d = 1;
                if (s[r][c + 1] != 1) c++;
            }
            else // 동
            {
                d = 0;
                if (s[r - 1][c] == 0) r--;
            }
        }
    }
    cout << cnt << endl;
    return 0;
}
