north = 북쪽
east = 동쪽
south = 남쪽
west = 서쪽
position = { $row }행 { $col }열
facing = { $heading }을 봄 (d = { $d })

rule-1-if = 현재 칸이 더러우면
rule-1-then = 그 칸을 청소한다.
rule-2a-if = 회전이 4번 미만이고 왼쪽이 더러우면
rule-2a-then = 왼쪽으로 돌아 그 칸으로 간다.
rule-2b-if = 회전이 4번 미만이고 왼쪽이 안 더러우면
rule-2b-then = 왼쪽으로 돌고 다시 살핀다.
rule-2c-if = 4번 돌았고 뒤가 바닥이면
rule-2c-then = 방향은 그대로 두고 한 칸 후진한다.
rule-2d-if = 4번 돌았고 뒤가 벽이면
rule-2d-then = 멈춘다.
rule-2-1-if = 주변에 더러운 칸이 없고 뒤가 바닥이면
rule-2-1-then = 방향은 그대로 두고 한 칸 후진한다.
rule-2-2-if = 주변에 더러운 칸이 없고 뒤가 벽이면
rule-2-2-then = 멈춘다.
rule-3-1-if = 주변 네 칸 중 더러운 칸이 있으면
rule-3-1-then = 왼쪽으로 돈다.
rule-3-2-if = 방금 돌았고 앞 칸이 더러우면
rule-3-2-then = 그 칸으로 간다.

why-start = 로봇은 { $cell } 칸에서 { $to }을 보고 시작하며, 아직 청소한 칸은 없습니다.
why-clean = 현재 칸 { $cell } 바닥이 더러워서 청소했습니다.
why-turn-and-advance = { $from }을 볼 때 왼쪽은 { $to }인데, { $cell } 칸이 더러워서 그쪽으로 돌아 이동했습니다.
why-turn = { $from }을 볼 때 왼쪽은 { $to }인데, { $cell } 칸이 { $found ->
        [wall] 벽이라서
       *[clean] 이미 깨끗해서
    } 돌기만 했습니다(4번 중 { $turns }번째).
why-turn-revised = 주변에 더러운 칸이 있어 { $from }에서 { $to }으로 돌았고, 앞의 { $cell } 칸은 { $found ->
        [wall] 벽입니다
        [dirty] 더럽습니다
       *[clean] 이미 깨끗합니다
    }(4번 중 { $turns }번째).
why-advance = 돌고 나서 보니 앞의 { $cell } 칸이 더러워서 { $to }으로 이동했습니다.
why-back-up = 더러운 쪽이 없고 뒤의 { $cell } 칸이 바닥이라서, { $to }을 본 채로 후진했습니다.
why-stop = 더러운 쪽이 없고 뒤의 { $cell } 칸이 벽이라서 멈췄습니다.

sum-count = 개수
sum-left = 왼쪽
sum-behind = 뒤쪽

outcome = 멈췄습니다. 답은 { $answer }, { $missed ->
        [0] 놓친 칸은 없습니다.
       *[other] 놓친 칸은 { $missed }개입니다.
    }
cleaned-label = 청소한 칸
of-floor = / 바닥 { $floor }칸
tick-of = 틱 { $at } / { $end }
move-of = 이동 { $at } / { $end }
