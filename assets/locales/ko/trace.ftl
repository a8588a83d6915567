wrong-move-title = { $number ->
        [0] 시작 위치부터 틀립니다
        [1] 첫 번째 이동부터 틀립니다
       *[other] { $number }번째 이동에서 처음 틀립니다
    }
moves-right-title = 이동은 모두 맞습니다
does-not-stop-title = 틀린 이동은 없지만 멈추지 않습니다
crashes-title = 런타임 에러가 나기 전까지 틀린 이동은 없습니다
never-starts-title = 로봇이 출발하기 전에 런타임 에러가 납니다

should-start = 로봇은 { $cell } 칸에서 시작해야 합니다. 입력은 행, 열 순서이고 둘 다 0부터 셉니다.
should-advance = { $cell } 칸에서 { $facing }을 바라보는 로봇은 왼쪽부터 탐색합니다. { $looks ->
        [0] 바로 왼쪽인
        [1] 두 번째로 탐색하는
        [2] 세 번째로 탐색하는
       *[3] 마지막으로 탐색하는
    } { $to }의 { $target } 칸이 처음 만나는 청소하지 않은 칸이므로, 규칙 2a(2023년 지문의 3-2)에 따라 그 칸으로 전진해야 합니다.
should-back-up = { $cell } 칸에서 { $facing }을 바라볼 때 네 방향 모두 청소할 칸이 없고 뒤의 { $behind } 칸은 벽이 아니므로, 규칙 2c(2023년 지문의 2-1)에 따라 후진해야 합니다.
should-stop = { $cell } 칸에서 { $facing }을 바라볼 때 네 방향 모두 청소할 칸이 없고 뒤의 { $behind } 칸은 벽이므로, 규칙 2d(2023년 지문의 2-2)에 따라 멈춰야 합니다.

did-start = 내 코드는 { $line }번 줄에서 받은 { $cell } 칸에서 시작합니다. 표시한 줄들이 이 시작 위치를 정했습니다.
did-move = 내 코드는 { $line }번 줄에서 { $cell } 칸으로 이동했습니다. 이 이동 중에 실행된 줄을 표시했습니다.
did-stop = 내 코드는 { $line }번 줄에서 멈췄습니다. 이 이동 중에 실행된 줄을 표시했습니다.
did-stay = 내 코드는 그 칸에 계속 머뭅니다. 매번 { $line }번 줄까지 가지만, 표시한 줄 어디에서도 위치가 바뀌지 않습니다.
did-crash = 내 코드는 { $line }번 줄에서 런타임 에러가 났습니다. 이 이동 중에 실행된 줄을 표시했습니다.
did-not-stop = 내 코드는 멈추지 않고 계속 실행됩니다.
fault-in-counting = 따라서 개수를 세거나 출력하는 부분이 틀렸습니다.
fault-in-printing = 따라서 출력하는 부분이 틀렸습니다.

heading-slip = 방향은 그보다 먼저 틀렸습니다. { $number ->
        [0] 시작할 때
       *[other] { $number }번째 이동 뒤에
    } { $right }을 바라봐야 하는데, 내 코드는 { $faces }({ $variable } = { $value })을 바라봅니다.
count-slip = 개수는 { $number ->
        [0] 첫 칸에서부터
       *[other] { $number }번째 이동에서
    } 틀립니다. 청소한 칸은 { $right }개인데 { $variable } = { $value }입니다.
hang-repeats = { $count ->
       *[other] { $lines }번 줄이
    } 끝없이 반복됩니다.
hang-waits = { $line }번 줄에서 기다리다가 시간이 다 되었습니다.
traced-differently = 추적할 때는 채점할 때와 다른 방식으로 틀렸습니다. 배열 범위 초과나 초기화하지 않은 변수 같은 정의되지 않은 동작을 의심해 보세요.

followed = 추적한 변수: { $names }
followed-padded = 추적한 변수: { $names }. 내 코드의 행과 열은 방의 좌표보다 1씩 큽니다.
variable-row = { $name }(행)
variable-col = { $name }(열)
variable-heading = { $name }(방향)
variable-count = { $name }(개수)

note-starts = { $cell } 칸에서 시작
note-moves = { $cell } 칸으로 이동
note-backs-up = { $cell } 칸으로 후진
note-stops-on = { $cell } 칸에서 멈춤
note-stops = 여기서 멈춤
note-stays = 제자리에서 다시 반복
note-crashes = 여기서 런타임 에러
note-crashes-later = 나중에 여기서 런타임 에러
note-earlier = 그 전에는 { $values }
note-misread-cell = { $place } 값이 입력과 다름
note-heading = 틀린 방향이 여기서 정해짐
note-count = 여기서 개수가 틀어짐
note-waits = 여기서 계속 기다림
note-table = 이때 읽은 배열
note-makes-grid = 여기서 배열을 만듦
note-resumes = 이 호출이 끝난 뒤에도 함수가 계속 실행됨
note-set-earlier = 앞서 정한 값
note-moved-before = 앞선 이동은 여기서 일어남
note-counts = 개수를 정함
note-prints = 출력
note-opens-a-file = 파일을 엶
note-rejected = 컴파일 에러가 난 줄
note-out-of-range = { $place } 범위 초과

untraced-no-recorder = 줄 단위 추적은 하지 않았습니다. “--” 없이 지정한 Python, Java, C, C++ 파일만 추적할 수 있습니다.
untraced-not-built = robovac의 기록 코드를 넣은 사본이 컴파일되지 않아 줄 단위로 추적하지 못했습니다.
untraced-no-robot = 행과 열 역할을 하는 변수를 확실히 찾지 못해 로봇을 추적하지 못했습니다.
untraced-too-long = 실행되는 줄이 너무 많아 끝까지 추적하지 못했습니다. 추적한 데까지는 틀린 이동이 없습니다.
untraced-runs-differently = 한 줄씩 다시 실행하니 같은 방식으로 틀리지 않아서 어느 줄도 지목하지 않습니다. 빠진 return, 배열 범위 초과, 초기화하지 않은 변수처럼 실행할 때마다 결과가 달라질 수 있는 곳을 의심해 보세요.

fact-prints-nothing = 어떤 방에서도 아무것도 출력하지 않습니다.
fact-writes-a-file = { $line }번 줄이 출력을 파일로 보내지만, 채점기는 표준 출력을 읽습니다.
fact-reads-a-file = { $line }번 줄에서 파일을 엽니다.
fact-same-for-every-room = 어떤 방에서든 똑같은 내용을 출력합니다.
fact-right-but-no-exit = 정답을 출력했지만 그 뒤에 종료하지 않았습니다.
fact-wrong-and-no-exit = 답을 출력했지만 그 뒤에 종료하지 않았습니다.
fact-answers-repeatedly = 방 하나에 답을 { $times }번 출력했습니다. 답은 한 번만 출력해야 합니다.
fact-unsteady = 같은 방인데 실행할 때마다 답이 다릅니다. 처음에는 { $first }, 다시 실행하니 { $second }입니다.
fact-extra-output = 답 말고 다른 내용도 출력하는데, 이것만으로도 오답이 됩니다. 출력 가운데 답으로 본 수는 { $answer }입니다.
fact-crashed = { $line }번 줄에서 런타임 에러가 났습니다.
fact-rejected = 첫 에러는 { $line }번 줄에 있습니다.
fact-odd-character = { $line }번 줄에 { $name }가 들어 있습니다. 블로그에서 복사한 코드에 흔하니, 그 줄을 직접 다시 입력하세요.
fact-void-main = { $line }번 줄의 main이 void입니다. 채점기는 종료 코드가 0이 아니면 에러로 보므로 main은 int를 반환해야 합니다. int main으로 고치고 끝에 return 0을 넣으세요.
fact-exits-with-error = 0이 아닌 종료 코드로 끝났는데, 채점기는 이를 런타임 에러로 봅니다. main의 반환값과 exit 호출을 확인하세요.
fact-windows-only = { $line }번 줄의 { $name }: Visual Studio에는 있지만 채점기의 컴파일러에는 없습니다.
use-standard-name = scanf_s 대신 scanf처럼 표준에 있는 것을 쓰세요.
remove-header = 그 줄과 그 헤더가 필요한 코드를 지우세요.
fact-needs-neighbour = { $line }번 줄은 옆에 있는 { $name } 파일이 있어야 하지만, 채점기에는 파일을 하나만 제출합니다. 그 코드를 이 파일로 옮기세요.
character-no-break-space = 줄 바꿈 없는 공백 문자({ $code })
character-odd-space = 특수 공백 문자({ $code })
character-invisible = 보이지 않는 문자({ $code })
character-curly-quote = 둥근 따옴표({ $code })
character-other = 코드에 쓸 수 없는 문자({ $code })
