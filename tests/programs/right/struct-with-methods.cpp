#include <iostream>
using namespace std;

int house[50][50];
const int dr[4] = { -1, 0, 1, 0 };
const int dc[4] = { 0, 1, 0, -1 };

struct Robot
{
	int r, c, d;

	void turn() { d = (d + 3) % 4; }
	int front() { return house[r + dr[d]][c + dc[d]]; }
	int rear() { return house[r - dr[d]][c - dc[d]]; }

	void move(int sign)
	{
		r += dr[d] * sign;
		c += dc[d] * sign;
	}
};

int main()
{
	int N, M;
	Robot robot;
	cin >> N >> M >> robot.r >> robot.c >> robot.d;

	for (int i = 0; i < N; ++i)
		for (int j = 0; j < M; ++j)
			cin >> house[i][j];

	int answer = 0;
	while (true)
	{
		if (house[robot.r][robot.c] == 0)
		{
			house[robot.r][robot.c] = 2;
			++answer;
		}

		int i;
		for (i = 0; i < 4; ++i)
		{
			robot.turn();
			if (robot.front() == 0) break;
		}

		if (i != 4) robot.move(1);                  // 전진
		else if (robot.rear() != 1) robot.move(-1); // 후진
		else break;
	}

	cout << answer;
	return 0;
}
