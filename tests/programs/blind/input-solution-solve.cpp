#include<iostream>

#define endl "\n"
#define MAX 50
using namespace std;

int N, M, Answer;
int MAP[MAX][MAX];
pair<pair<int, int>, int> Robot;

int dx[] = { -1, 0, 1, 0 };
int dy[] = { 0, 1, 0, -1 };

void Input()
{
    cin >> N >> M;
    cin >> Robot.first.first >> Robot.first.second >> Robot.second;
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
    return 0;
}

void Solution()
{
    int x = Robot.first.first;
    int y = Robot.first.second;
    int d = Robot.second;
    MAP[x][y] = 2;
    Answer = 0;

    while (1)
    {
        bool Can_Clean = false;
        for (int i = 0; i < 4; i++)
        {
            d = Turn_Direction(d);
            if (MAP[x + dx[d]][y + dy[d]] == 0)
            {
                Can_Clean = true;
                break;
            }
        }

        if (Can_Clean == true)
        {
            x = x + dx[d];
            y = y + dy[d];
            MAP[x][y] = 2;
            Answer++;
        }
        else
        {
            x = x - dx[d];
            y = y - dy[d];
            if (MAP[x][y] == 1) break;
        }
    }
    cout << Answer << endl;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Input();
    Solution();
    return 0;
}
