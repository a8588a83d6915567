wrong-move-title = { $number ->
        [0] 시작 위치부터 틀립니다
       *[other] { $number }번째 이동에서 처음 틀립니다
    }
moves-right-title = 로봇이 지나는 칸은 맞지만 이 방을 통과하지 못합니다
carries-on-title = 틀린 이동은 없지만 멈춘 뒤에도 계속 실행됩니다
does-not-stop-title = 틀린 이동은 없지만 멈추지 않습니다
crashes-title = 런타임 에러가 나기 전까지 틀린 이동은 없습니다
never-starts-title = 로봇이 출발하기 전에 런타임 에러가 납니다

should-start = 로봇은 { $cell } 칸에서 시작해야 합니다. 입력은 행, 열 순서이고 둘 다 0부터 셉니다.
should-advance = { $cell } 칸에서 { $facing }을 바라보는 로봇은 왼쪽부터 탐색합니다. { $looks ->
        [0] 왼쪽인
        [1] 왼쪽에는 청소할 칸이 없고 뒤쪽인
        [2] 왼쪽과 뒤쪽에는 청소할 칸이 없고 오른쪽인
       *[3] 왼쪽, 뒤쪽, 오른쪽에는 청소할 칸이 없고 앞쪽인
    } { $to }의 { $target } 칸은 아직 청소하지 않았으므로, 규칙 2a에 따라 그 칸으로 전진해야 합니다.
should-back-up = { $cell } 칸에서 { $facing }을 바라볼 때 네 방향 모두 청소할 칸이 없고 뒤의 { $behind } 칸은 벽이 아니므로, 규칙 2c에 따라 후진해야 합니다.
should-stop = { $cell } 칸에서 { $facing }을 바라볼 때 네 방향 모두 청소할 칸이 없고 뒤의 { $behind } 칸은 벽이므로, 규칙 2d에 따라 멈춰야 합니다.

did-start = 내 코드는 { $line }번 줄에서 정한 { $cell } 칸에서 시작합니다.
did-move = 내 코드는 { $line }번 줄에서 { $cell } 칸으로 이동했습니다.
did-back = 내 코드는 { $line }번 줄에서 { $cell } 칸으로 후진해서, 반대쪽을 바라보게 됩니다.
did-advance = 내 코드는 회전한 다음 { $line }번 줄에서 { $cell } 칸으로 전진했습니다.
did-resume = 내 코드에서는 { $line }번 줄의 호출이 끝난 뒤 호출한 쪽이 계속 실행되어, 로봇이 { $cell } 칸에 다시 나타납니다.
did-stop = 내 코드는 { $line }번 줄에서 멈췄습니다.
did-stay = 내 코드는 그 칸에 계속 머뭅니다. 반복할 때마다 { $line }번 줄까지만 실행됩니다.
did-crash = 내 코드는 { $line }번 줄에서 런타임 에러가 났습니다.
did-not-stop = 내 코드는 멈추지 않고 계속 실행됩니다.
decides-not-behind = { $line }번 줄은 { $side ->
        [left] 왼쪽인
        [behind] 뒤쪽인
        [right] 오른쪽인
        [ahead] 앞쪽인
       *[apart] 로봇 옆이 아닌
    } { $cell } 칸을 확인했지만, 뒤쪽 칸은 { $behind }입니다.
decides-out-of-order = { $line }번 줄은 { $target } 칸을 확인하기 전에 { $side ->
        [left] 왼쪽인
        [behind] 뒤쪽인
        [right] 오른쪽인
        [ahead] 앞쪽인
       *[apart] 로봇 옆이 아닌
    } { $cell } 칸을 먼저 확인했습니다.
decides-overlooked = { $line }번 줄은 다른 칸을 확인했고, 이번 이동에서 { $cell } 칸은 한 번도 확인하지 않았습니다.
decides-skipped = { $line }번 줄은 { $cell } 칸을 확인하지 않고 넘어갔습니다. { $outcome }.
decides-misjudged = { $line }번 줄은 { $ground ->
        [wall] 벽인
        [clean] 이미 청소한
       *[dirty] 아직 청소하지 않은
    } { $cell } 칸을 확인했습니다. { $outcome }.
decides-looked = 그 전에 { $line }번 줄에서 { $ground ->
        [wall] 벽인
        [clean] 이미 청소한
       *[dirty] 아직 청소하지 않은
    } { $cell } 칸을 확인했습니다.
decides-put-elsewhere = { $looked }번 줄은 { $cell } 칸을 제대로 확인했지만, { $line }번 줄이 로봇을 다른 칸으로 옮겼습니다.
decides-stops-after-finding = { $looked }번 줄은 { $cell } 칸이 청소하지 않은 칸임을 제대로 찾았습니다. 멈추기 전 마지막 조건은 { $line }번 줄에 있습니다.
decides-wrong-item = { $line }번 줄이 읽은 값은 { $place }인데, { $cell } 칸은 { $ground ->
        [wall] 벽입니다
        [clean] 이미 청소한 칸입니다
       *[dirty] 아직 청소하지 않은 칸입니다
    }.
decides-text-item = { $line }번 줄이 읽은 값은 { $place }인데, 이것은 숫자가 아니라 문자열입니다.
decides-leftover = 이 이동을 시작하는 시점에 { $variable } 값은 이미 { $value }입니다. { $line }번 줄이 이 값을 검사했습니다.
decides-carries-on = { $printed }번 줄에서 출력한 뒤 { $line }번 줄의 호출이 끝나자, 호출한 쪽이 계속 탐색했습니다.
condition-true = “{ $test }” 조건이 참이었습니다{ $values }
condition-false = “{ $test }” 조건이 거짓이었습니다{ $values }
stray-item = { $place } 위치는 범위를 벗어납니다.
stray-item-of-list = { $place } 위치는 범위를 벗어납니다. { $list } 배열은 { $line }번 줄에서 만들었습니다.

heading-slip = 방향이 이미 틀려 있었습니다. { $number }번째 이동 뒤에 로봇은 { $faces }(입력의 번호로 { $right })을 바라보는데, { $line }번 줄을 지난 뒤 { $variable } = { $value }입니다.
heading-not-set = 방향이 이미 틀려 있었습니다. { $line }번 줄의 { $number }번째 이동 뒤에 로봇은 { $faces }(입력의 번호로 { $right })을 바라보는데, { $variable } = { $value }입니다.
heading-never-changes = { $variable } 값은 { $line }번 줄 이후로 한 번도 바뀌지 않습니다. { $number }번째 이동 뒤에 로봇은 { $faces }(입력의 번호로 { $right })을 바라보는데 여전히 { $variable } = { $value }입니다.
count-slip = 개수는 { $number ->
        [0] 시작 칸에서부터
       *[other] { $number }번째 이동에서
    } 틀립니다. 청소한 칸은 { $right }개인데 { $variable } = { $value }입니다.
origin-sets = { $variable } = { $value }인 것은 { $line }번 줄에서 그렇게 정했기 때문입니다.
origin-first-count = 개수의 처음 값은 { $line }번 줄에서 정합니다.
origin-unmarked-start = 시작 칸 { $cell }에는 끝내 청소 표시를 하지 않습니다. 로봇이 출발하기 전, { $line }번 줄 근처에 그 코드가 빠져 있습니다.
origin-another-start = 시작 칸 { $cell }에는 끝내 청소 표시를 하지 않습니다. { $line }번 줄은 다른 칸에 표시합니다.
origin-early-exit = { $line }번 줄에서 프로그램 전체가 끝나므로, { $print }번 줄의 출력은 실행되지 않습니다.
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
note-sets = 여기서 값이 정해졌습니다
note-makes-grid = 여기서 배열을 만들었습니다
note-resumes = { $cell } 칸에 다시 나타남
note-returns = 호출이 끝나고, 호출한 쪽이 계속 실행됨
note-counts = 개수를 정하는 줄입니다
note-prints = 여기서 출력합니다
note-opens-a-file = 여기서 파일을 엽니다
note-rejected = 여기서 컴파일 에러가 납니다
note-out-of-range = { $place } 범위 초과

untraced-no-recorder = 줄 단위 추적은 하지 않았습니다. “--” 없이 지정한 Python, Java, C, C++ 파일만 추적할 수 있습니다.
untraced-not-built = robovac의 기록 코드를 넣은 사본이 컴파일되지 않아 줄 단위로 추적하지 못했습니다.
untraced-too-deep = 블록이나 식이 { $most }단계 넘게 중첩되어 있어 줄 단위로 추적하지 못했습니다.
untraced-no-robot = 변수 가운데 어느 것이 로봇의 위치인지 확실히 알 수 없어 추적하지 못했습니다.
untraced-out-of-time = 줄 단위로 기록하다가 시간이 다 되어 추적하지 못했습니다. 컴퓨터가 바빴다면 다시 채점해 보세요.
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
fact-extra-numbers = 답 말고 다른 내용도 출력하는데, 이것만으로도 오답이 됩니다. 그 안에 정답과 같은 수가 있지만 어느 수가 답인지는 알 수 없습니다.
fact-expects-case-count = 테스트 케이스의 개수를 먼저 읽지만, 입력에는 그 줄이 없고 방 하나만 주어집니다. 맨 앞에 1을 한 줄 넣어 주면 예제 2를 맞힙니다.
fact-never-called = { $line }번 줄의 { $name } 함수를 한 번도 호출하지 않고, 입력도 읽지 않습니다. 이 문제는 프로그램 전체를 실행하므로 방을 입력받고 함수를 호출한 뒤 답을 출력해야 합니다.
fact-no-main = main 함수가 없습니다. 이 문제는 프로그램 전체를 실행하므로 방을 입력받고 답을 출력하는 main을 작성하세요.
fact-no-cpp-20 = 이 컴파일러는 C++20을 지원하지 않아 { $standard } 표준으로 컴파일했습니다. 채점 사이트는 C++20도 받으므로, C++20 기능을 썼다면 최신 컴파일러로 채점해 보세요.
fact-crashed = { $line }번 줄에서 런타임 에러가 났습니다.
fact-rejected = 첫 에러는 { $line }번 줄에 있습니다.
fact-odd-character = { $line }번 줄에 { $name }가 들어 있습니다. 블로그에서 복사한 코드에 흔하니, 그 줄을 직접 다시 입력하세요.
fact-void-main = { $line }번 줄의 main이 void입니다. 채점기는 종료 코드가 0이 아니면 에러로 보므로 main은 int를 반환해야 합니다. int main으로 고치고 끝에 return 0을 넣으세요.
fact-missing-return = 함수가 값을 반환하지 않고 { $line }번 줄의 끝에 닿을 수 있다고 컴파일러가 경고합니다. C++에서는 그 값을 쓰지 않더라도 런타임 에러나 무한 루프가 날 수 있습니다. return을 넣거나 함수를 void로 바꾸세요.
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
