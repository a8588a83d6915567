#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>

using namespace std;

int N, M;
int MAP[50][50];
vector<int> dr = {-1, 0, 1, 0};
vector<int> dc = {0, 1, 0, -1};

int Left(int d) { return (d + 3) % 4; }
int Back(int d) { return d + 2 % 4; }

int Simulate(int sr, int sc, int sd)
{
    int Cnt = 0;
    queue<tuple<int, int, int>> Q;
    Q.push(make_tuple(sr, sc, sd));

    while (Q.empty() == 0)
    {
        int r, c, d;
        tie(r, c, d) = Q.front();
        Q.pop();

        if (MAP[r][c] == 0)
        {
            MAP[r][c] = 2;
            Cnt++;
        }

        int Empty = 0;
        for (int i = 0; i < 4; i++)
            if (MAP[r + dr[i]][c + dc[i]] == 0) Empty++;

        if (Empty == 0)
        {
            int b = Back(d);
            int nr = r + dr.at(b);
            int nc = c + dc.at(b);
            if (MAP[nr][nc] != 1) Q.push(make_tuple(nr, nc, d));
        }
        else
        {
            d = Left(d);
            if (MAP[r + dr[d]][c + dc[d]] == 0) Q.push(make_tuple(r + dr[d], c + dc[d], d));
            else Q.push(make_tuple(r, c, d));
        }
    }
    return Cnt;
}

int main()
{
    //freopen("Input.txt", "r", stdin);
    int r, c, d;
    scanf("%d %d", &N, &M);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            scanf("%d", &MAP[i][j]);

    printf("%d\n", Simulate(r, c, d));
    return 0;
}
