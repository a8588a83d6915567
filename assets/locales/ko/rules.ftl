north = 북쪽
east = 동쪽
south = 남쪽
west = 서쪽
position = { $row }행 { $col }열
facing = 방향: { $heading } (d = { $d })
side-left = 왼쪽
side-ahead = 앞
side-behind = 뒤

rule-1-if = 현재 칸을 아직 청소하지 않았으면
rule-1-then = 그 칸을 청소합니다.
rule-2a-if = 회전이 4번 미만이고 왼쪽에 청소할 칸이 있으면
rule-2a-then = 왼쪽으로 회전해 한 칸 전진합니다.
rule-2b-if = 회전이 4번 미만이고 왼쪽에 청소할 칸이 없으면
rule-2b-then = 왼쪽으로 회전하고 다시 탐색합니다.
rule-2c-if = 네 방향 모두 청소할 칸이 없고 뒤가 벽이 아니면
rule-2c-then = 방향을 유지한 채 한 칸 후진합니다.
rule-2d-if = 네 방향 모두 청소할 칸이 없고 뒤가 벽이면
rule-2d-then = 멈춥니다.
rule-2-1-if = 주변에 청소할 칸이 없고 뒤가 벽이 아니면
rule-2-1-then = 방향을 유지한 채 한 칸 후진합니다.
rule-2-2-if = 주변에 청소할 칸이 없고 뒤가 벽이면
rule-2-2-then = 멈춥니다.
rule-3-1-if = 주변 네 칸 중 청소하지 않은 칸이 있으면
rule-3-1-then = 왼쪽으로 회전합니다.
rule-3-2-if = 방금 회전했고 앞이 청소하지 않은 칸이면
rule-3-2-then = 한 칸 전진합니다.
rule-clean = 청소
rule-advance = 전진
rule-turn = 회전
rule-back-up = 후진
rule-stop = 정지
flow-dirty-here = 아직 청소하지 않은 칸인가?
flow-under-four-turns = 회전 4번 미만?
flow-dirty-left = 왼쪽에 청소할 칸?
flow-dirty-neighbour = 주변에 청소할 칸?
flow-dirty-ahead = 앞에 청소할 칸?
flow-wall-behind = 뒤가 벽인가?
flow-yes = 예
flow-no = 아니요
flow-turn-and-advance = 좌회전 후 전진
flow-turn = 좌회전
flow-turns-forgotten = 회전 수 → 0
flow-turn-counted = 회전 수 + 1
flow-turns-kept = 회전 수 그대로
flow-counted = 개수 + 1
flow-counted-again = 회전 수 → 0, 개수 + 1
flow-start = 시작: { $pose }
flow-dirty-right = 오른쪽에 청소할 칸?
flow-turn-right-and-advance = 우회전 후 전진
flow-turn-right = 우회전
flow-advance-ahead = 그대로 전진
flow-dirty-by-compass = 북동남서에 청소할 칸?
flow-face-and-advance = 그쪽으로 전진
flow-next-side = 다음 방향
flow-anything-behind = 뒤가 벽이나 바닥인가?
flow-never-back-up = 실행되지 않음
flow-wall-two-behind = 두 칸 뒤가 벽인가?
flow-back-up-two = 두 칸 후진
flow-edge-behind = 뒤가 격자 밖인가?
flow-back-up-anyway = 벽으로도 후진
flow-back-up-turning = 돌아서며 후진
flow-press-a-box = 상자를 눌러 규칙을 바꿔 보세요.
flow-box-hint = 이 규칙을 바꾸거나, 적용될 때마다 일시 정지합니다
flow-change-hint = 규칙의 이 부분을 바꿉니다
turns-made = 회전 { $turns } / 4

why-start = 로봇은 { $cell } 칸에서 { $to }을 바라보며 시작합니다. 아직 청소한 칸은 없습니다.
why-clean = { $cell } 칸을 아직 청소하지 않았으므로 청소했습니다.
why-turn-and-advance = { $from }을 바라보고 있었으므로 왼쪽은 { $to }이었습니다. { $cell } 칸이 청소하지 않은 칸이라 회전해서 전진했습니다.
why-turn = { $from }을 바라보고 있었으므로 왼쪽은 { $to }이었습니다. { $cell } 칸이 { $found ->
        [wall] 벽이라
       *[clean] 이미 청소한 칸이라
    } 회전만 했습니다(회전 { $turns }/4).
why-turn-revised = 주변에 청소하지 않은 칸이 있어 { $from }에서 { $to }으로 회전했습니다. 앞의 { $cell } 칸은 { $found ->
        [wall] 벽입니다
        [dirty] 청소하지 않은 칸입니다
       *[clean] 이미 청소한 칸입니다
    }(회전 { $turns }/4).
why-advance = 회전하고 보니 앞의 { $cell } 칸이 청소하지 않은 칸이라 { $to }으로 전진했습니다.
why-back-up = 네 방향 모두 청소할 칸이 없고 뒤의 { $cell } 칸이 벽이 아니라서, { $to }을 바라본 채 후진했습니다.
why-stop = 네 방향 모두 청소할 칸이 없고 뒤의 { $cell } 칸이 벽이라서 멈췄습니다.
why-changed-advance = 탐색한 { $cell } 칸이 청소하지 않은 칸이라 { $to }으로 전진했습니다.
why-changed-turn = 탐색한 { $cell } 칸이 { $found ->
        [wall] 벽이라
       *[clean] 이미 청소한 칸이라
    } 전진하지 않았습니다(회전 { $turns }/4).
why-changed-back-up = 회전 수가 4가 되어 { $cell } 칸으로 후진했고, { $to }을 바라봅니다.
why-changed-loop = 청소한 칸 없이 같은 자리로 돌아왔으므로, 이제 끝없이 오가기만 합니다.
why-changed-stop = 회전 수가 4가 되었고 { $cell } 칸으로 후진할 수 없어서 멈췄습니다.

sum-count = 개수
sum-left = 왼쪽
sum-behind = 뒤쪽

outcome = 멈췄습니다. 답은 { $answer }, { $missed ->
        [0] 청소하지 못한 칸은 없습니다.
       *[other] 청소하지 못한 칸은 { $missed }개입니다.
    }
cleaned-label = 청소한 칸
of-floor = 바닥은 { $floor }칸
tick-of = 틱 { $at } / { $end }
move-of = 이동 { $at } / { $end }
comment-tables = d = 0, 1, 2, 3은 북, 동, 남, 서
comment-cells = 0은 청소하지 않은 칸, 1은 벽, 2는 청소한 칸
comment-room = room[r][c]는 청소하지 않은 칸이 0, 벽이 1입니다.
comment-headings = d는 북쪽이 0, 동쪽이 1, 남쪽이 2, 서쪽이 3입니다.
comment-axes = 북쪽은 r - 1, 남쪽은 r + 1, 서쪽은 c - 1, 동쪽은 c + 1입니다.
comment-repeat = 여기에 아래 규칙을 반복하면서 청소한 칸을 세는 코드를 쓰세요.
comment-turns = 회전 수는 전진하거나 후진할 때마다 0부터 다시 셉니다.
comment-sample = 아래 입력에서는 출력이 { $answer }이어야 합니다.
