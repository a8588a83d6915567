#include <iostream>
#include <vector>
#include <queue>
using namespace std;

int dx[4] = { -1, 0, 1, 0 };
int dy[4] = { 0, 1, 0, -1 };
vector<vector<int>> place;

int bfs(int sx, int sy, int dir)
{
	int num = 0;
	queue<pair<int, int>> q;
	q.push(make_pair(sx, sy));

	while (!q.empty())
	{
		int cx = q.front().first;
		int cy = q.front().second;
		q.pop();

		if (place[cx][cy] == 0)
		{
			place[cx][cy] = 3;
			num += 1;
		}

		int blocked = 0;
		while (blocked < 4)
		{
			dir = (dir + 3) % 4;
			if (place[cx + dx[dir]][cy + dy[dir]] == 0) break;
			blocked++;
		}

		if (blocked < 4) q.push(make_pair(cx + dx[dir], cy + dy[dir]));
		else if (place[cx - dx[dir]][cy - dy[dir]] != 1) q.push(make_pair(cx - dx[dir], cy - dy[dir]));
	}
	return num;
}

int main()
{
	int N, M, r, c, d;
	cin >> N >> M >> r >> c >> d;

	place.assign(M, vector<int>(N));
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			cin >> place.at(i).at(j);

	cout << bfs(r, c, d) << "\n";
}
