#include <iostream>
#include <queue>
#include <vector>

using namespace std;

struct Info
{
	int r, c, d;
};

int dr[] = { -1, 0, 1, 0 };
int dc[] = { 0, 1, 0, -1 };

int main()
{
	int n, m;
	Info start;
	cin >> n >> m;
	cin >> start.r >> start.c >> start.d;
	vector<vector<int>> v(n, vector<int>(m));
	for (auto& row : v)
		for (auto& e : row)
			cin >> e;

	queue<Info> q;
	q.push(start);
	int cnt = 0;
	while (!q.empty())
	{
		Info cur = q.front();
		q.pop();
		if (v[cur.r][cur.c] == 0)
		{
			v[cur.r][cur.c] = 2;
			cnt++;
		}
		cout << "r: " << cur.r << " c: " << cur.c << " d: " << cur.d << endl;

		int nd = cur.d;
		for (int i = 0; i < 4; i++)
		{
			nd = (nd + 3) % 4;
			int nr = cur.r + dr[nd];
			int nc = cur.c + dc[nd];
			if (v[nr][nc] == 0)
			{
				q.push({ nr, nc, cur.d });
				break;
			}
		}
		if (q.empty() && v[cur.r - dr[cur.d]][cur.c - dc[cur.d]] != 1)
		{
			q.push({ cur.r - dr[cur.d], cur.c - dc[cur.d], cur.d });
		}
	}
	cout << cnt << endl;
	return 0;
}
