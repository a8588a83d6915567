from collections import deque

move = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def turn_left(d):
    return 3 if d == 0 else d - 1


def bfs(row, col, d):
    queue = deque([[row, col, d]])
    board[row][col] = 2
    count = 1

    while queue:
        row, col, d = queue.popleft()
        temp_d = d

        for i in range(4):
            temp_d = turn_left(temp_d)
            new_row, new_col = row + move[temp_d][0], col + move[temp_d][1]

            # a
            if 0 <= new_row < N and 0 <= new_col < M and board[new_row][new_col] == 0:
                count += 1
                board[new_row][new_col] = 2
                queue.append([new_row, new_col, temp_d])
                break

            # c
            elif i == 3:
                new_row, new_col = row - move[d][0], col - move[d][1]
                queue.append([new_row, new_col, d])

                # d
                if board[new_row][new_col] == 1:
                    return count


if __name__ == "__main__":
    N, M = map(int, input().split())
    r, c, d = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(N)]
    print(bfs(r, c, d))
