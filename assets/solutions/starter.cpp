#include <iostream>
using namespace std;

int room[50][50];

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> room[i][j];
    int count = 0;

    // {outline}

    cout << count << '\n';
}

// {sample}
