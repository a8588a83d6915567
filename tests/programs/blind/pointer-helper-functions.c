#include <stdio.h>
#include <stdbool.h>

int grid[50][50];
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

bool is_dirty_around(int r, int c)
{
    for (int k = 0; k < 3; k++)
    {
        if (grid[r + DR[k]][c + DC[k]] == 0)
            return true;
    }
    return false;
}

void turn_and_go(int *r, int *c, int *d)
{
    *d = (*d + 3) % 4;
    if (grid[*r + DR[*d]][*c + DC[*d]] == 0)
    {
        *r += DR[*d];
        *c += DC[*d];
    }
}

bool go_back(int *r, int *c, int d)
{
    int b = (d + 3) % 4;
    if (grid[*r + DR[b]][*c + DC[b]] == 1)
        return false;
    *r += DR[b];
    *c += DC[b];
    return true;
}

int main(void)
{
    int n, m, r, c, d, result = 0;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &grid[i][j]);

    while (true)
    {
        if (grid[r][c] == 0)
        {
            grid[r][c] = 2;
            result++;
        }
        if (is_dirty_around(r, c))
            turn_and_go(&r, &c, &d);
        else if (!go_back(&r, &c, d))
            break;
    }
    printf("%d\n", result);
    return 0;
}
