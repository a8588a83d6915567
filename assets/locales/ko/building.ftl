lesson-build-tables = 방향 배열
lesson-build-tables-task = 로봇은 r행 c열에서 방향 d를 보고 있습니다. 행은 위에서부터 세므로 북쪽은 r − 1, 열은 왼쪽부터 세므로 동쪽은 c + 1입니다. 배열(리스트) DR과 DC에는 방향 d마다 한 칸 갈 때 r과 c에 더하는 값을 담습니다.
lesson-build-tables-moral = 앞 칸은 r + DR[d]행, c + DC[d]열입니다. 배열은 반드시 d의 순서인 북, 동, 남, 서를 따라야 합니다.
lesson-build-turn = 왼쪽 회전
lesson-build-turn-task = 왼쪽으로 회전하면 d는 0(북)에서 3(서)이 되고, 이어서 2, 1, 다시 0이 됩니다. 코드의 % 4는 4로 나눈 나머지라서 5 % 4는 1입니다. 회전한 뒤에는 앞 칸을 확인하는데, 그 행과 열이 nr과 nc입니다.
lesson-build-turn-moral = 오른쪽으로 세 번 돌면 왼쪽이므로 (d + 3) % 4는 어느 언어에서나 맞습니다. (d − 1) % 4는 Python에서는 맞지만 C++과 Java에서는 −1이 나옵니다.
lesson-build-count = 표시하고 세기
lesson-build-count-task = room[r][c]는 현재 칸으로, 청소하지 않은 칸은 0, 벽은 1입니다. 청소할 때는 그 칸에 표시를 하고 count를 1 늘립니다. 청소한 칸은 청소하지 않은 칸과도, 벽과도 구별되어야 합니다.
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
lesson-build-whole = 반복문 조립하기
lesson-build-whole-task = 줄의 순서와 들여쓰기를 맞추세요. 현재 칸을 아직 청소하지 않았으면 청소하고, 볼 곳이 남았으면 회전하고, 다 봤으면 후진하거나 멈춥니다. if 아래에 들여 쓴 줄은 조건이 맞을 때만 실행됩니다. 보기 중 세 줄은 쓰지 않습니다.
lesson-build-whole-moral = 이 반복문은 규칙대로 움직입니다. break를 만날 때까지 돌고, 그다음에 count를 출력합니다.
lesson-build-slip = 실수 찾기
lesson-build-slip-task = 이 코드에는 실수가 하나 있습니다. 이 코드의 로봇이 올바른 로봇(초록색)과 어디서 달라지는지, 그때 어느 줄이 실행됐는지 보세요. 틀린 줄을 눌러서 고치세요.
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
line-is-guilty = 바로 그 줄입니다. 이제 어떻게 고칠지 고르세요.
line-is-innocent = { $line }번 줄에는 문제가 없습니다. 로봇이 마지막으로 확인한 칸은 어디이고, 확인했어야 할 칸은 어디일까요?

counts-for-ever = 내 로봇은 { $cell } 칸에 머문 채 그 칸을 끝없이 셉니다.
stands-for-ever = 내 로봇은 { $cell } 칸을 벗어나지 못하고 계속 서 있습니다.
counts-again = 내 로봇은 { $cell } 칸을 두 번 이상 셉니다.
does-not-count = 내 로봇은 { $cell } 칸에 있는 동안 그 칸을 세지 않습니다.
spins-for-ever = 내 로봇은 { $cell } 칸을 벗어나지 못하고 제자리에서 끝없이 돕니다.
drives-into-wall = 내 로봇은 { $cell } 칸의 벽으로 들어갑니다.
goes-diagonally = 내 로봇은 { $from } 칸에서 { $to } 칸으로 대각선으로 움직입니다.
gives-up-on = 바로 옆 { $cell } 칸을 청소하지 않았는데도 내 로봇은 청소할 칸이 없는 것처럼 움직입니다.
ends-wrong = 출력은 { $count }, 정답은 { $answer }입니다.
ends-right-by-luck = 이 방에서는 우연히 출력이 정답과 같은 { $count }입니다.
ends-never = 프로그램이 끝나지 않습니다.
ends-outside-room = 그러다 방 바깥인 room[{ $row }][{ $col }] 값을 읽습니다.
ends-outside-table = d의 값이 { $d }까지 내려가서 배열 범위 밖인 DR[{ $d }] 값을 읽습니다.
ends-leaving-room = 그러다 아예 방 바깥으로 나갑니다.
ends-unset = nr과 nc를 정하기도 전에 “{ $line }” 줄에서 사용해 오류가 납니다.
slip-rows = 북쪽으로 가면 r이 1 줄고 남쪽으로 가면 1 늘어야 합니다. 동쪽과 서쪽은 그대로입니다.
slip-cols = 동쪽으로 가면 c가 1 늘고 서쪽으로 가면 1 줄어야 합니다. 북쪽과 남쪽은 그대로입니다.
slip-turns-right = 1을 더하면 북쪽이 동쪽이 되므로 오른쪽 회전입니다.
slip-never-wraps = d를 0부터 3 사이로 되돌리지 않았습니다.
slip-negative-remainder = 이 언어에서는 −1을 4로 나눈 나머지가 −1입니다.
slip-first-count = 첫 칸도 반복문 안에서 셉니다.
slip-marks-as-dirty = 0은 여전히 청소하지 않은 칸으로 보입니다.
slip-marks-as-wall = 1은 벽으로 보입니다.
slip-not-behind = 배열의 값을 더하면 뒤가 아니라 앞으로 갑니다.
slip-stops-at-clean = 청소한 칸의 값 2도 0이 아닙니다.
slip-misses-wall = 벽은 1이므로 이 조건으로는 벽을 찾지 못합니다.
slip-keeps-turns = 새로 온 칸에서는 아직 아무 방향도 탐색하지 않았습니다.
slip-never-four = 이렇게 하면 turns가 4까지 올라가지 않습니다.
slip-misses-a-side = 0부터 3까지 중 한 방향이 빠졌습니다.
slip-turns-for-clean = 청소한 칸(2)은 회전할 이유가 되지 않습니다.

lesson-read-input = 입력을 배열로
lesson-read-input-task = 이제 코드입니다. 프로그램은 방을 여러 줄의 글자로 입력받습니다. 그 글자를 수로 바꾸는 코드를 차례로 실행해 보세요.
lesson-read-input-moral = room[r][c]는 r행 c열입니다. 행을 먼저 쓰고, 둘 다 0부터 셉니다. 입력을 받는 이 코드는 시작 파일에 들어 있습니다.
reading-text-label = 입력
reading-variables-label = 변수
reading-run = 다음 부분 읽기
reading-question = 로봇은 room[r][c]에서 시작합니다. 그 수를 누르세요.
reading-other-entry = 그 칸은 room[{ $row }][{ $col }]입니다. r번 행을 찾은 뒤, 그 행에서 0부터 c까지 세어 보세요.
reading-size = { $code ->
       *[python] input()은 한 줄을 읽고, split()은 그 줄을 공백에서 자르고, map(int, …)은 각 조각을 수로 바꿉니다.
        [cpp] >>는 공백과 줄바꿈을 건너뛰고 다음 수를 하나 읽습니다.
        [java] nextInt()는 공백과 줄바꿈을 건너뛰고 다음 수를 하나 읽습니다.
    } n은 행의 개수, m은 열의 개수입니다.
reading-start = 다음 세 수는 로봇의 행 r, 열 c, 방향 d입니다. d는 0이 북, 1이 동, 2가 남, 3이 서입니다.
reading-first-row = { $code ->
       *[python] room은 빈 리스트로 시작합니다. list(…)로 한 줄의 수를 모으고, append로 붙이면 첫 행 room[0]이 됩니다.
        [cpp] room은 int room[50][50]으로 선언한 배열입니다. 안쪽 반복문이 수 m개를 첫 행 room[0]에 읽어 넣습니다.
        [java] room은 행이 n개인 배열입니다. 안쪽 반복문이 수 m개를 첫 행 room[0]에 읽어 넣습니다.
    } 0은 바닥, 1은 벽입니다.
reading-other-rows = for 반복문은 행마다 한 번씩, 모두 n번 돕니다. 이제 방 전체가 배열에 들어 있습니다.

arranging-by-mouse = 오른쪽의 줄을 클릭하거나 여기로 끌어 오세요. 넣은 줄은 아래 버튼을 누르거나 다시 끌어서 옮기고 들여 씁니다. 키보드로는 ↑와 ↓로 고르고 Enter로 넣습니다.
arranging-by-touch = 남은 줄을 누르면 여기에 들어갑니다. 넣은 줄은 아래 버튼을 누르거나 오른쪽의 점을 끌어서 들여 쓰고 옮깁니다.
not-a-program = 아직 실행할 수 없습니다. { $reason }
loop-so-far = 아직 맞지 않습니다. { $fault }
syntax-else-without-if = “{ $line }” 줄은 if 블록 바로 다음에, 그 if와 같은 깊이로 와야 합니다.
syntax-empty-block = “{ $line }” 아래에 들여 쓴 줄이 하나는 있어야 합니다.
syntax-uneven-indent = “{ $line }” 줄의 들여쓰기가 같은 블록의 다른 줄과 맞지 않습니다.
syntax-undeclared = “{ $line }” 줄이 nr과 nc를 쓰려면, 같은 블록이나 바깥 블록에서 먼저 선언해야 합니다.
syntax-redeclared = nr과 nc가 이미 선언된 곳에서 “{ $line }” 줄이 또 선언합니다.
syntax-unreachable = “{ $line }” 줄은 break 바로 뒤라서 실행될 수 없고, Java에서는 컴파일 에러입니다.
line-is-dirty = 현재 칸이 청소하지 않은 칸이면 실행합니다.
line-mark = 현재 칸을 청소했다고 표시합니다.
line-count = 청소한 칸의 개수를 1 늘립니다.
line-may-turn = { $wording ->
       *[revised] 그렇지 않고, 주변에 청소할 칸이 있으면 실행합니다.
        [classic] 그렇지 않고, 탐색할 방향이 남았으면 실행합니다.
    }
line-turn = 왼쪽으로 회전합니다.
line-turn-right = 오른쪽으로 회전합니다.
line-turn-round = 뒤로 돕니다.
line-ahead = 앞 칸을 (nr, nc)로 정합니다.
line-behind = 뒤 칸을 (nr, nc)로 정합니다.
line-is-next-dirty = (nr, nc)가 청소하지 않은 칸이면 실행합니다.
line-is-next-not-dirty = (nr, nc)가 벽이거나 청소한 칸이면 실행합니다.
line-is-next-wall = (nr, nc)가 벽이면 실행합니다.
line-move = 로봇을 (nr, nc)로 옮깁니다.
line-forget-turns = 회전 횟수를 0부터 다시 셉니다.
line-count-turn = 회전 횟수를 1 늘립니다.
line-else = 같은 깊이의 if가 맞지 않으면 실행합니다.
line-break = 반복문을 끝냅니다.
add-line-hint = 고른 줄 아래에 이 줄을 넣습니다
outdent-line-hint = 들여쓰기를 줄입니다
indent-line-hint = 들여쓰기를 늘립니다
raise-line-hint = 줄을 위로 옮깁니다
lower-line-hint = 줄을 아래로 옮깁니다
remove-line-hint = 줄을 뺍니다
line-hint = 힌트
line-hint-hint = 예시 풀이의 다음 줄을 제자리에 놓습니다
key-choose-line = 줄 고르기
key-add-line = 줄 넣기, 빼기
key-move-line = 줄 옮기기
key-indent-line = 들여쓰기
