lesson-build-tables = 방향 배열
lesson-build-tables-task = 이제 코드입니다. 로봇은 r행 c열에서 방향 d를 보고 있습니다. 행은 위에서부터 세므로 북쪽은 r − 1, 열은 왼쪽부터 세므로 동쪽은 c + 1입니다. 배열(리스트) DR과 DC에는 방향 d마다 한 칸 갈 때 r과 c에 더하는 값을 담습니다.
lesson-build-tables-moral = 앞 칸은 r + DR[d]행, c + DC[d]열입니다. 배열은 반드시 d의 순서인 북, 동, 남, 서를 따라야 합니다.
lesson-build-turn = 왼쪽 회전
lesson-build-turn-task = 왼쪽으로 회전하면 d는 0(북)에서 3(서)이 되고, 이어서 2, 1, 다시 0이 됩니다. 코드의 % 4는 4로 나눈 나머지라서 5 % 4는 1입니다. 회전한 뒤에는 앞 칸을 확인하는데, 그 행과 열이 nr과 nc입니다.
lesson-build-turn-moral = 오른쪽으로 세 번 돌면 왼쪽이므로 (d + 3) % 4는 어느 언어에서나 맞습니다. (d − 1) % 4는 Python에서는 맞지만 C++과 Java에서는 −1이 나옵니다.
lesson-build-count = 표시하고 세기
lesson-build-count-task = room[r][c]는 현재 칸으로, 청소 전 바닥은 0, 벽은 1입니다. 청소할 때는 그 칸에 표시를 하고 count를 1 늘립니다. 청소한 칸은 청소 전 칸과도, 벽과도 구별되어야 합니다.
lesson-build-count-moral = 청소한 칸은 따로 2로 표시합니다. 표시할 때만 세면 첫 칸을 포함해 모든 칸을 한 번씩만 셉니다.
lesson-build-behind = 뒤 칸
lesson-build-behind-task = 청소할 칸이 없으면 d를 그대로 둔 채 후진합니다. nr과 nc는 후진해서 갈 칸의 행과 열로, 바라보는 방향의 반대쪽 칸입니다. 그 칸이 벽일 때만 멈춥니다.
lesson-build-behind-moral = 뒤 칸은 두 배열의 값을 모두 빼서 구하고, 벽인지만 확인합니다. 청소한 칸(2)으로는 후진할 수 있습니다.
lesson-build-giving-up = 언제 후진할까
lesson-build-giving-up-task = { $wording ->
       *[revised] 로봇은 주변 네 칸 중 청소할 칸이 있을 때만 회전하고, 없으면 후진합니다. 반복문 위의 함수가 방향 k를 하나씩 바꿔 가며 주변을 확인합니다.
        [classic] 로봇은 지금 있는 칸에서 네 방향을 모두 탐색한 뒤에 후진합니다. 변수 turns는 지금까지 탐색한 방향의 수를 0부터 4까지 셉니다.
    }
lesson-build-giving-up-moral = { $wording ->
       *[revised] 0부터 3까지 네 방향을 모두 확인하고, 값이 0인 칸이 있을 때만 회전합니다.
        [classic] 제자리에서 회전할 때마다 1씩 늘립니다. 전진이든 후진이든 칸을 옮기면 0부터 다시 셉니다.
    }
lesson-build-whole = 반복문 전체
lesson-build-whole-task = 이번에는 모든 빈칸을 채웁니다. 청소하고, 아니면 회전해서 탐색하고, 그것도 아니면 후진하거나 멈추는 구조도 눈여겨보세요. 곧 직접 쓰게 됩니다.
lesson-build-whole-moral = 이것으로 풀이가 완성되었습니다. 반복문은 한 바퀴마다 규칙을 적용하고, break에서 끝납니다.
lesson-build-slip = 실수 찾기
lesson-build-slip-task = 이 코드에는 실수가 하나 있습니다. 로봇이 올바른 로봇(초록색 로봇)과 어디서 달라지는지, 그때 어느 줄이 실행됐는지 보세요. 틀린 줄을 눌러서 고치세요.
lesson-build-slip-moral = 버그는 이렇게 찾습니다. 처음 틀린 이동으로 가서 그때 실행된 줄을 읽으세요. 채점 화면은 내 코드에서도 그 자리를 찾아 줍니다.

blank-rows = 북, 동, 남, 서로 갈 때 행에 더하는 값은?
blank-cols = 북, 동, 남, 서로 갈 때 열에 더하는 값은?
blank-turn = 왼쪽으로 회전한 뒤의 d는?
blank-first-count = 반복문을 시작하기 전의 count는?
blank-mark = 청소한 칸에 표시할 수는?
blank-behind = 뒤 칸의 위치는?
blank-wall = 뒤 칸이 어떤 값일 때 멈출까요?
blank-after-advance = 전진한 뒤에 turns는?
blank-after-turn = 제자리에서 회전만 한 뒤에 turns는?
blank-after-back-up = 후진한 뒤에 turns는?
blank-sides = 확인해야 하는 방향 k의 범위는?
blank-dirty-side = 주변 칸이 어떤 값일 때 회전할까요?
does-nothing = 그대로 둠
blank-hint = 여기에 들어갈 코드를 고릅니다
blanks-are-lent = 고르면 바로 실행됩니다. 남은 빈칸과 나중에 채울 ... 자리는 정답이 들어 있다고 치고 실행합니다. # 1 같은 주석은 규칙 번호입니다.
blank-is-right = 맞았습니다. 이제 다음 빈칸입니다.
slips-cancel-out = 로봇은 올바르게 움직이지만, 실수끼리 서로 상쇄되었을 뿐입니다.
which-line = 어느 줄이 틀렸을까요? 코드에서 눌러 보세요.
suspect-line-hint = 이 줄이 틀렸다고 답합니다
line-is-innocent = { $line }번 줄에는 문제가 없습니다. 로봇이 마지막으로 확인한 칸은 어디이고, 확인했어야 할 칸은 어디일까요?

cleans-for-ever = 내 로봇은 { $cell } 칸만 끝없이 청소하면서 그때마다 개수를 셉니다.
spins-for-ever = 내 로봇은 { $cell } 칸을 벗어나지 못하고 제자리에서 끝없이 돕니다.
counts-twice = 내 로봇은 { $cell } 칸을 두 번 셉니다.
drives-into-wall = 내 로봇은 { $cell } 칸의 벽으로 들어갑니다.
goes-diagonally = 내 로봇은 { $from } 칸에서 { $to } 칸으로 대각선으로 움직입니다.
gives-up-on = 바로 옆 { $cell } 칸을 청소하지 않았는데도 내 로봇은 청소할 칸이 없는 것처럼 움직입니다.
ends-wrong = 출력은 { $count }, 정답은 { $answer }입니다.
ends-right-by-luck = 이 방에서는 우연히 출력이 정답과 같은 { $count }입니다.
ends-never = 프로그램이 끝나지 않습니다.
ends-outside-room = 그러다 방 바깥인 room[{ $row }][{ $col }] 값을 읽습니다.
ends-outside-table = d의 값이 { $d }까지 내려가서 배열 범위 밖인 DR[{ $d }] 값을 읽습니다.
slip-rows = 북쪽으로 가면 r이 1 줄고 남쪽으로 가면 1 늘어야 합니다. 동쪽과 서쪽은 그대로입니다.
slip-cols = 동쪽으로 가면 c가 1 늘고 서쪽으로 가면 1 줄어야 합니다. 북쪽과 남쪽은 그대로입니다.
slip-turns-right = 1을 더하면 북쪽이 동쪽이 되므로 오른쪽 회전입니다.
slip-never-wraps = d를 0부터 3 사이로 되돌리지 않았습니다.
slip-negative-remainder = 이 언어에서는 −1을 4로 나눈 나머지가 −1입니다.
slip-first-count = 첫 칸도 반복문 안에서 셉니다.
slip-marks-as-dirty = 0은 여전히 청소 전 칸으로 보입니다.
slip-marks-as-wall = 1은 벽으로 보입니다.
slip-not-behind = 배열의 값을 더하면 뒤가 아니라 앞으로 갑니다.
slip-stops-at-clean = 청소한 칸의 값 2도 0이 아닙니다.
slip-misses-wall = 벽은 1이므로 이 조건으로는 벽을 찾지 못합니다.
slip-keeps-turns = 새로 온 칸에서는 아직 아무 방향도 탐색하지 않았습니다.
slip-never-four = 이렇게 하면 turns가 4까지 올라가지 않습니다.
slip-misses-a-side = 0부터 3까지 중 한 방향이 빠졌습니다.
slip-turns-for-clean = 청소한 칸(2)은 회전할 이유가 되지 않습니다.
