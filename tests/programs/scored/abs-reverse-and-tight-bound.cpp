#include<iostream>
#include<cstdlib>

#define endl "\n"
#define MAX 50
using namespace std;

int N, M, Answer;
int MAP[MAX][MAX];
int Robot_x, Robot_y, Robot_d;

int dx[] = { -1, 0, 1, 0 };
int dy[] = { 0, 1, 0, -1 };

void Input()
{
    cin >> N >> M >> Robot_x >> Robot_y >> Robot_d;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < M; j++) cin >> MAP[i][j];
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
    int x = Robot_x, y = Robot_y, d = Robot_d;
    MAP[x][y] = 2;
    Answer++;

    while (1)
    {
        int Empty = 0;
        for (int i = 0; i < 4; i++)
        {
            d = Turn_Direction(d);
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (nx >= 1 && ny >= 1 && nx < N - 2 && ny < M - 2 && MAP[nx][ny] == 0)
            {
                x = nx;
                y = ny;
                MAP[x][y] = 2;
                Answer++;
                break;
            }
            Empty++;
        }

        if (Empty == 4)
        {
            int Back = abs(d - 2);
            x = x + dx[Back];
            y = y + dy[Back];
            if (MAP[x][y] == 1) break;
        }
    }
    cout << Answer << endl;
}

int main(void)
{
    Input();
    Solution();
    return 0;
}
