N, M = map(int, input().split())
robot = list(map(int, input().split()))
maps = [list(map(int, input().split())) for _ in range(N)]
visited = [[False] * M for _ in range(N)]

delta = [[-1, 0], [0, 1], [1, 0], [0, -1]]
answer = 0

while True:
    if not visited[robot[0]][robot[1]]:
        visited[robot[0]][robot[1]] = True
        answer += 1
    print("현재 위치", robot, answer)

    flag = 0
    for i in range(4):
        way = (robot[2] + i) % 4
        a = robot[0] + delta[way][0]
        b = robot[1] + delta[way][1]
        if maps[a][b] == 0 and not visited[a][b]:
            robot = [a, b, way]
            flag = 1
            break

    if flag == 1:
        continue

    # 방향 유지한 채로 한 칸 뒤로
    a = robot[0] - delta[robot[2]][0]
    b = robot[1] - delta[robot[2]][1]
    if maps[a][b] == 1:
        break
    robot[0] = a
    robot[1] = b

print(answer)
