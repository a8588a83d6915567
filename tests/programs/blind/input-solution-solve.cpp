#include<iostream>

#define endl "\n"
#define MAX 50
using namespace std;

int N, M, Answer;
int Robot_X, Robot_Y, Robot_D;
int MAP[MAX][MAX];

int dx[] = { -1, 0, 1, 0 };
int dy[] = { 0, 1, 0, -1 };

void Input()
{
    cin >> N >> M;
    cin >> Robot_X >> Robot_Y >> Robot_D;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < M; j++)
        {
            cin >> MAP[i][j];
        }
    }
}

int Turn_Direction(int d)
{
    if (d == 0) return 3;
    else if (d == 1) return 0;
    else if (d == 2) return 1;
    return 2;
}

void Solution()
{
    int x = Robot_X;
    int y = Robot_Y;
    int d = Robot_D;
    MAP[x][y] = 2;
    Answer = 1;

    while (1)
    {
        int nx, ny;
        bool Can_Clean = false;
        for (int i = 0; i < 4; i++)
        {
            d = Turn_Direction(d);
            nx = x + dx[d];
            ny = y + dy[d];
            if (MAP[nx][ny] == 0)
            {
                Can_Clean = true;
                break;
            }
        }

        if (Can_Clean == true)
        {
            x = nx;
            y = ny;
            MAP[x][y] = 2;
            Answer++;
        }
        else
        {
            x = x - dx[d];
            y = y - dy[d];
            if (MAP[nx][ny] == 1) break;
        }
    }
}

void Solve()
{
    Input();
    Solution();
    cout << Answer << endl;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Solve();
    return 0;
}
