lesson-sample-1 = 예제 1
lesson-sample-1-note = 문제의 첫 번째 예제로, 바닥이 한 칸뿐입니다. 그 칸을 청소하고 나면 전진할 곳도 후진할 곳도 없습니다.
lesson-sample-1-caption = 바닥은 한 칸뿐입니다. 청소하고, 네 방향을 탐색하고, 멈춥니다.
lesson-turning-left = 왼쪽이 먼저
lesson-turning-left-note = 앞이 청소하지 않은 칸인데도 로봇은 왼쪽으로 갑니다. 처음 세 번의 이동이 모두 좌회전입니다.
lesson-turning-left-caption = 앞에 청소할 칸이 있어도 언제나 왼쪽부터 탐색합니다.
lesson-full-spin = 제자리 한 바퀴
lesson-full-spin-note = 앞은 맨 마지막에 탐색합니다. 개정 전 지문에서는 막다른 곳에서 네 번 회전해 원래 방향이 됩니다.
lesson-full-spin-caption = 앞은 맨 마지막에 탐색합니다.
lesson-backing-up = 청소한 칸으로 후진
lesson-backing-up-note = 청소한 칸은 벽이 아닙니다. 로봇은 그 위로 후진하되 다시 세지 않고, 청소할 칸을 또 찾아냅니다.
lesson-backing-up-caption = 주변에 청소할 칸이 없으면 후진해서 다시 탐색합니다.
lesson-wall-behind = 등 뒤의 벽
lesson-wall-behind-note = 후진은 바라보는 방향의 반대쪽으로만 합니다. 모퉁이에서 뒤가 벽이면, 그때에만 로봇이 멈춥니다.
lesson-wall-behind-caption = 로봇을 멈추는 것은 뒤에 있는 벽뿐입니다.
lesson-left-dirty = 청소하지 못한 칸
lesson-left-dirty-note = 후진은 온 길을 되짚는 것이 아닙니다. 모든 칸에 갈 수 있는데도 로봇은 절반을 남기고 멈춥니다.
lesson-left-dirty-caption = 모든 칸에 갈 수 있지만 절반만 청소합니다.
lesson-sample-2 = 예제 2
lesson-sample-2-note = 가구도 벽입니다. 바닥은 59칸인데 왜 답은 57일까요?
lesson-sample-2-caption = 바닥은 59칸입니다. 모두 청소할 수 있을까요?
lesson-heading-matters = 시작 방향의 차이
lesson-heading-matters-note = 방 고치기에서 로봇을 눌러 돌려 보세요. 네 방향의 답이 모두 다릅니다. 두 예제는 모두 북쪽을 보고 시작합니다.
lesson-heading-matters-caption = 시작 방향만 바꿔도 답이 달라집니다.
lesson-explainer = 움직이는 법
lesson-explainer-note = 짧은 실행에 모든 규칙이 나옵니다. 로봇은 후진한 뒤 청소할 칸을 다시 찾고, 한 칸은 청소하지 못합니다.
lesson-explainer-caption = 작은 방 하나에 다섯 규칙이 모두 나옵니다.
lesson-small-spiral = 작은 나선
lesson-small-spiral-note = 빈 방에서 왼쪽부터 탐색하면 반시계 방향 나선이 그려집니다.
lesson-small-spiral-caption = 왼쪽부터 탐색하면 나선이 그려집니다.
lesson-spiral = 나선
lesson-spiral-note = 규칙 어디에도 나선은 없지만, 빈방에서 왼쪽부터 탐색하면 나선이 그려집니다.
lesson-spiral-caption = 규칙에는 없지만, 왼쪽부터 탐색하면 저절로 그려집니다.
lesson-showpiece = 대강당
lesson-showpiece-note = 최대 크기인 50 × 50입니다. 속도를 올려 2,000칸 넘게 청소하는 모습을 보세요.
lesson-showpiece-caption = 50 × 50에서도 규칙은 다섯 개뿐입니다.

fate-wall = { $cell } 칸은 벽입니다.
fate-cleaned = { $cell } 칸은 { $tick }틱에 { $order }번째로 청소합니다.
fate-walled-off = { $cell } 칸은 끝까지 청소하지 못합니다. 벽에 막혀 시작 위치에서 갈 수 없습니다.
fate-passed-by = { $cell } 칸은 끝까지 청소하지 못합니다. 로봇이 { $tick }틱에 바로 옆 { $from } 칸에 있다가 { $went }으로 갑니다.
fate-never-near = { $cell } 칸은 끝까지 청소하지 못합니다. 길은 있지만 로봇이 한 번도 옆에 오지 않습니다.
decision = { $from } 칸에서 { $facing }을 바라보는 로봇은 왼쪽, 뒤, 오른쪽, 앞 순서로 탐색합니다. { $chosen_place ->
        [1] 첫
        [2] 두
       *[3] 세
    } 번째인 { $chosen } 칸이 청소하지 않은 칸이라 그쪽으로 전진합니다. { $missed_place ->
        [2] 두
        [3] 세
       *[4] 네
    } 번째인 { $missed } 칸에는 끝까지 차례가 오지 않습니다.
no-floor-stays = 언제나 그런 것은 아니지만, 이 방에서는 모든 칸에 차례가 돌아왔습니다.
floor-stays-walled-off = 남은 칸은 벽에 막혀 시작 위치에서 갈 수 없습니다.
floor-stays-passed-by = 로봇은 주변 네 칸만 볼 뿐 지나친 칸을 찾아가지 않으므로, 청소하지 못한 칸이 남습니다.

it-advances = 로봇은 { $to }의 { $cell } 칸으로 전진합니다.
it-backs-up = 로봇은 { $cell } 칸으로 후진합니다.
it-stops = 로봇은 멈춥니다.
account-start = { $cell } 칸에서 { $facing }을 바라보고 있었습니다.
account-look = { $place ->
        [0] 왼쪽
        [1] 뒤쪽
        [2] 오른쪽
       *[3] 앞쪽
    } { $cell } 칸은 { $found ->
        [wall] 벽,
        [dirty] 청소하지 않은 칸입니다.
       *[clean] 이미 청소한 칸,
    }
account-advances = 그래서 그쪽으로 회전해 전진했습니다.
account-backs-up = 청소할 칸이 없고 뒤가 벽이 아니라서 후진했습니다.
account-stops = 청소할 칸이 없고 뒤가 벽이라서 멈췄습니다.
oversight-wall = { $cell } 칸은 벽이라서 들어갈 수 없습니다.
oversight-clean = { $cell } 칸은 이미 청소했습니다. 전진은 청소하지 않은 칸으로만 합니다.
oversight-by-turning = 칸은 맞았지만, { $cell } 칸은 청소하지 않은 칸이므로 회전한 다음 전진해서 갑니다.
oversight-still-dirty = { $cell } 칸을 아직 청소하지 않았습니다. 후진이나 정지는 주변에 청소할 칸이 없을 때만 합니다.
oversight-wall-behind = 뒤의 { $cell } 칸이 벽이라서 후진할 수 없습니다.
oversight-floor-behind = 뒤의 { $cell } 칸은 바닥입니다. 청소한 칸은 벽이 아니므로 아직 멈추지 않습니다.
oversight-order = { $cell } 칸도 아직 청소하지 않았지만, 로봇은 { $place ->
        [0] 왼쪽을 가장 먼저 탐색합니다.
        [1] 그 칸보다 뒤쪽을 먼저 탐색합니다. 순서는 왼쪽, 뒤, 오른쪽, 앞입니다.
       *[2] 그 칸보다 오른쪽을 먼저 탐색합니다. 순서는 왼쪽, 뒤, 오른쪽, 앞입니다.
    }

correct-robot = 올바른 로봇
your-program = 내 코드
run-going = 청소 중
run-stopped = 멈춤
run-loops = 무한 반복
together-so-far = 여기까지는 두 로봇이 똑같습니다.
never-part = 이 방에서는 두 로봇이 끝까지 똑같이 움직입니다.
same-answer = 그래도 이 방에서는 답이 같게 나옵니다.
its-mistake = 다른 로봇의 실수: { $does }
its-changes = 바꾼 규칙: { $does }
deed-starts = { $cell } 칸에서 { $to }을 바라보며 시작합니다
deed-advances = { $to }의 { $cell } 칸으로 전진합니다
deed-backs-up = { $to }을 바라본 채 { $cell } 칸으로 후진합니다
deed-stops = 멈춥니다
deed-stays = 제자리에서 끝없이 반복합니다
part-in-path = { $number ->
        [0] 시작부터 다릅니다.
       *[other] { $number }번째 이동부터 달라집니다.
    } 올바른 로봇은 { $right }. { $whose ->
        [own] 내 코드는
       *[other] 다른 로봇은
    } { $wrong }.
part-in-heading = { $number ->
        [0] 시작할 때
       *[other] { $number }번째 이동 뒤에
    } 둘 다 { $cell } 칸에 있지만, 올바른 로봇은 { $right }을, 내 코드는 { $wrong }을 바라봅니다.
part-in-count = { $number }번째 이동에서 같은 칸에 가지만, 올바른 로봇은 { $right }칸, { $whose ->
        [own] 내 코드는
       *[other] 다른 로봇은
    } { $wrong }칸으로 셉니다.
