#include <iostream>
#include <cstdlib>
using namespace std;

struct Info {
	int y, x, d;
};

int N, M;
int wall[50][50];
bool cleaned[50][50];
int dy[4] = { -1,0,1,0 };
int dx[4] = { 0,1,0,-1 };
Info robot;

int simulate() {
	int cnt = 1;

	while (true) {
		bool isMove = false;
		for (int i = 0; i < 4; i++) {
			robot.d = abs(robot.d - 1) % 4;
			int ny = robot.y + dy[robot.d];
			int nx = robot.x + dx[robot.d];
			if (wall[ny][nx] || cleaned[ny][nx]) continue;

			cleaned[ny][nx] = true;
			cnt++;
			robot.y = ny;
			robot.x = nx;
			isMove = true;
			break;
		}

		if (!isMove) {
			int bd = (robot.d + 2) % 4;
			int ny = robot.y + dy[bd];
			int nx = robot.x + dx[bd];
			if (wall[ny][nx]) return cnt;
			robot = { ny, nx, bd };
		}
	}
}

int main() {
	cin >> N >> M;
	cin >> robot.x >> robot.y >> robot.d;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			cin >> wall[i][j];
	cout << simulate() << "\n";
	return 0;
}
