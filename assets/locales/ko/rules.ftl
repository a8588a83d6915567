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
rule-1-then = 그 칸을 청소한다.
rule-2a-if = 회전이 4번 미만이고 왼쪽에 청소할 칸이 있으면
rule-2a-then = 왼쪽으로 회전해 한 칸 전진한다.
rule-2b-if = 회전이 4번 미만이고 왼쪽에 청소할 칸이 없으면
rule-2b-then = 왼쪽으로 회전하고 다시 탐색한다.
rule-2c-if = 네 방향 모두 청소할 칸이 없고 뒤가 벽이 아니면
rule-2c-then = 방향을 유지한 채 한 칸 후진한다.
rule-2d-if = 네 방향 모두 청소할 칸이 없고 뒤가 벽이면
rule-2d-then = 멈춘다.
rule-2-1-if = 주변에 청소할 칸이 없고 뒤가 벽이 아니면
rule-2-1-then = 방향을 유지한 채 한 칸 후진한다.
rule-2-2-if = 주변에 청소할 칸이 없고 뒤가 벽이면
rule-2-2-then = 멈춘다.
rule-3-1-if = 주변 네 칸 중 청소하지 않은 칸이 있으면
rule-3-1-then = 왼쪽으로 회전한다.
rule-3-2-if = 방금 회전했고 앞이 청소하지 않은 칸이면
rule-3-2-then = 한 칸 전진한다.
rule-clean = 청소
rule-advance = 전진
rule-turn = 회전
rule-back-up = 후진
rule-stop = 정지
flow-dirty-here = 현재 칸이 청소할 칸?
flow-under-four-turns = 회전 4번 미만?
flow-dirty-left = 왼쪽에 청소할 칸?
flow-dirty-neighbour = 주변에 청소할 칸?
flow-dirty-ahead = 앞에 청소할 칸?
flow-wall-behind = 뒤가 벽?
flow-yes = 예
flow-no = 아니요
flow-turn-and-advance = 좌회전 후 전진
flow-turn = 좌회전
flow-turns-forgotten = 회전 수 → 0
flow-turn-counted = 회전 수 + 1
turns-made = 회전 { $turns } / 4

why-start = 로봇은 { $cell } 칸에서 { $to }을 바라보며 시작합니다. 아직 청소한 칸은 없습니다.
why-clean = 현재 칸인 { $cell } 칸을 아직 청소하지 않았으므로 청소했습니다.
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
comment-cells = 0은 청소 전, 1은 벽, 2는 청소한 칸
comment-room = room[r][c]는 청소하지 않은 칸이 0, 벽이 1입니다.
comment-headings = d는 북쪽이 0, 동쪽이 1, 남쪽이 2, 서쪽이 3입니다.
comment-axes = 북쪽은 r - 1, 남쪽은 r + 1, 서쪽은 c - 1, 동쪽은 c + 1입니다.
comment-repeat = 여기에 아래 규칙을 반복하면서 청소한 칸을 세는 코드를 쓰세요.
comment-turns = 회전 수는 전진하거나 후진할 때마다 0부터 다시 셉니다.
comment-sample = 아래 입력에서는 출력이 { $answer }이어야 합니다.
