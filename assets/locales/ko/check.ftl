not-a-sandbox = 코드는 격리 없이 내 컴퓨터에서 그대로 실행됩니다. 믿을 수 있는 코드만 채점하세요.

verdict-AC = 맞았습니다!!
verdict-WA = 틀렸습니다
verdict-RE = 런타임 에러
verdict-TLE = 시간 초과
verdict-OLE = 출력 초과
verdict-CE = 컴파일 에러
not-begun = 시작 전
stage-compiling = 컴파일 중
stage-judging = 채점 중
stage-retrying = 시간을 넘긴 방이 있어 한 번 더 실행하는 중
stage-shrinking = 반례 줄이는 중
stage-tracing = 내 로봇 추적 중
stage-searching = 고칠 곳 찾는 중

all-passed = 채점한 방 { $total }개를 모두 통과했습니다.
some-passed = 채점한 방 { $total }개 중 { $passed }개를 통과했습니다.
samples-pass = 예제 두 개는 모두 통과합니다.
samples-fail = 예제 두 개 모두 통과하지 못합니다.
samples-hang = 예제 두 개 모두 끝나지 않습니다.
samples-differ = 예제 1은 { $first ->
        [passes] 통과하고
        [hangs] 끝나지 않고
       *[fails] 통과하지 못하고
    }, 예제 2는 { $second ->
        [passes] 통과합니다
        [hangs] 끝나지 않습니다
       *[fails] 통과하지 못합니다
    }.
cut-short-rooms = 너무 오래 걸려서 방 { $rooms }개를 다 채점하기 전에 중단했습니다. 통과한 개수를 점수로 보면 안 됩니다.
cut-short-time = 시간 초과가 한 번 난 다음부터는 시간 제한을 줄여서 채점했습니다. 통과한 개수를 점수로 보면 안 됩니다.
cut-short-cell = { $count } 채점 중단
cut-short-footnote = 채점 중단: 프로그램이 끝나지 않거나 너무 느려서 일부 방은 제대로 채점하지 않았습니다. 통과한 개수를 점수로 보면 안 됩니다.
move-and-line = { $number }번째 이동, { $line }번 줄
not-checked = 채점하지 못함
brief-line = { $line }번 줄
brief-prints-nothing = 출력 없음
brief-wrong-output = 정답은 { $expected }, 출력은 "{ $actual }"
brief-void-main = main은 int를 반환해야 함
brief-missing-return = return 없이 끝나는 함수
brief-expects-case-count = 테스트 케이스 개수를 읽음
brief-never-called = { $name } 호출 안 함
brief-no-main = main 없음
brief-exits-with-error = 종료 코드가 0이 아님
brief-windows-only = Visual Studio 전용인 { $name } 사용
brief-needs-neighbour = 다른 파일({ $name })이 필요함
brief-needs-a-second-file = 다른 파일이 필요함
brief-function-never-called = 함수를 호출하지 않음
brief-wrong-output-unquoted = 출력이 정답과 다름
brief-cannot-start = 실행할 수 없습니다
brief-not-source = 텍스트 파일이 아닙니다
brief-unknown-language = 지원하는 언어의 프로그램이 아닙니다
brief-no-program = 프로그램이 없습니다
brief-only-others = 프로그램이 없습니다. 들어 있는 파일: { $names }
brief-missing-tool = { $tool } 명령이 없습니다
does-not-compile = 컴파일되지 않았습니다.
has-syntax-error = 문법 오류가 있어 실행하지 못했습니다.
is-the-starter = 시작 코드 그대로이고, 새로 쓴 코드가 없습니다. 로봇을 움직이는 반복문을 쓴 뒤 다시 채점하세요.
and-more = (이하 생략)

room-title = 반례 ({ $rows } × { $cols })
room-long-run = 이 방은 올바른 로봇도 { $ticks }틱이 걸립니다. 더 일찍 끝나는 방에서는 이렇게 틀리지 않으므로 반례를 줄이지 않았습니다.
room-best-so-far = 정해진 횟수와 시간 안에 찾은 가장 작은 반례입니다.
drawing-key = (# 벽, . 바닥, ^ > v < 로봇과 그 방향)
ready-to-paste = 그대로 붙여 넣을 수 있는 입력:
label-expected = 정답
label-actual = 내 출력
label-ending = 종료 상태
label-stderr = 표준 에러의 끝부분
label-cure = 고치는 법
printed-nothing = (없음)
printed-nothing-that-arrived = (끝날 때까지 전달된 출력 없음)
end-exited = 종료 코드 { $code }번으로 끝났습니다.
end-signalled = { $signal }번 시그널을 받고 끝났습니다.
end-memory-fault = 잘못된 메모리 접근으로 비정상 종료되었습니다. 배열 범위 초과, 무한 재귀, 빠진 return을 의심해 보세요.
end-stack-overflow = 스택 오버플로로 비정상 종료되었습니다. 재귀가 끝나지 않거나 너무 깊습니다.
end-division-by-zero = 0으로 나누어 비정상 종료되었습니다.
end-aborted = 실행이 중단되었습니다. 처리하지 않은 예외, assert 실패, 배열 범위 밖에 쓰기를 의심해 보세요.
end-illegal-instruction = 컴파일러가 넣어 둔 트랩에 걸려 비정상 종료되었습니다. return이 빠졌을 때 흔합니다.
end-missing-library = 필요한 DLL을 찾지 못해 시작하지 못했습니다.
end-timed-out = { $seconds }초가 지나도 끝나지 않았습니다.
end-too-much-output = 출력이 너무 많아서 중단했습니다.
end-too-much-memory = 메모리를 { $mib } MiB 넘게 써서 중단했습니다.

python-attribute-error = AttributeError는 점(.) 앞의 값에 없는 속성이나 메서드를 썼다는 뜻입니다.
python-eof-error = EOFError는 더 읽을 입력이 없는데 input()을 호출했다는 뜻입니다.
python-file-not-found-error = FileNotFoundError는 없는 파일이나 폴더를 쓰려고 했다는 뜻입니다.
python-import-error = ImportError는 import에 적은 것을 불러오지 못했다는 뜻입니다.
python-indentation-error = IndentationError는 줄 앞의 들여쓰기가 그 줄이 속해야 할 블록과 맞지 않는다는 뜻입니다.
python-index-error = IndexError는 리스트나 문자열 등의 범위를 벗어난 위치에서 값을 읽거나 쓰려고 했다는 뜻입니다.
python-key-error = KeyError는 딕셔너리나 집합에 없는 키를 찾았다는 뜻입니다.
python-module-not-found-error = ModuleNotFoundError는 import에 적은 모듈을 찾지 못했다는 뜻입니다.
python-name-error = NameError는 그 시점에 정의되어 있지 않은 이름을 썼다는 뜻입니다.
python-recursion-error = RecursionError는 함수 호출이 Python의 재귀 깊이 제한보다 깊어졌다는 뜻입니다.
python-syntax-error = SyntaxError는 코드가 Python 문법에 맞지 않아 해석할 수 없다는 뜻입니다.
python-tab-error = TabError는 들여쓰기에 탭과 공백이 섞여 있어 깊이를 알 수 없다는 뜻입니다.
python-type-error = TypeError는 연산이나 함수 호출에 쓴 값의 자료형 또는 인자의 개수가 맞지 않는다는 뜻입니다.
python-unbound-local-error = UnboundLocalError는 함수의 지역 변수에 값을 넣기 전에 그 변수를 썼다는 뜻입니다(global이나 nonlocal 선언 없이 함수 안에서 대입하는 변수는 지역 변수입니다).
python-value-error = ValueError는 int("a")나 변수 두 개에 값 세 개를 넣을 때처럼, 자료형은 맞지만 쓸 수 없는 값이라는 뜻입니다.
python-zero-division-error = ZeroDivisionError는 /, //, % 연산에서 0으로 나누었다는 뜻입니다.

diagnosis-title = 진단: { $name }
also-title = 추가 진단: { $name }
fits-exactly = 이 진단을 적용할 수 있는 방 { $of }개 모두에서 프로그램의 결과와 일치합니다.
fits-in-part = 이 진단은 방 { $of }개 중 { $matched }개에서 프로그램의 결과와 일치합니다. 다른 버그도 더 있습니다.
one-mirrored-table = 방향 배열이 북, 서, 남, 동 순서이면 그 실수 하나로 이 진단과 다음 진단이 함께 나옵니다. 북, 동, 남, 서 순서여야 합니다.
in-part = { $name }, 일부만 일치
no-diagnosis = 알려진 실수 중에는 맞는 것이 없습니다
no-diagnosis-advice = 위의 반례를 손으로 따라가 보거나, 올바른 로봇이 어떻게 움직이는지 살펴보세요.
too-slow-advice = 너무 느린 것일 수 있습니다. 한 틱에는 몇 칸만 보면 됩니다. 반복문 안에서 격자 전체를 훑거나 복사하거나 출력하지 마세요.

recursion-depth = 재귀가 너무 깊음
recursion-depth-does = 금방 끝나는 방은 통과하지만, 오래 걸리는 방에서는 재귀 깊이가 언어의 한도를 넘습니다.
recursion-depth-cure = 재귀 대신 반복문을 쓰세요. Python에서는 sys.setrecursionlimit(10**6)을 넣어도 됩니다.
extra-output = 불필요한 출력
extra-output-does = 출력 안에 정답은 들어 있지만, 채점기는 그 수 하나만 출력해야 정답으로 인정합니다.
extra-output-cure = 수 하나만 출력하세요. 안내 문구와 디버깅 출력은 지우거나 표준 에러로 보내세요.
reads-a-file = 로컬 파일을 읽음
reads-a-file-does = 내 컴퓨터의 파일을 열지만, 채점기는 방을 표준 입력으로 줍니다.
reads-a-file-cure = open, freopen, FileInputStream 등이 있는 줄을 지우세요.
never-stops = 멈추지 않음
never-stops-does = 예제 1조차 끝내지 못합니다.
never-stops-cure = 마지막으로 이동한 다음 몇 번 회전했는지 세어 보세요. 네 번 회전했으면 후진하고, 뒤가 벽이면 멈춰야 합니다.

path-title = 프로그램이 출력한 경로
path-is-right = 출력한 이동은 모두 맞습니다.
path-is-right-but-goes-on = 이동은 모두 맞지만, 마지막 이동 뒤에도 멈추지 않습니다.
path-advice = 처음 틀리는 이동을 찾으려면 로봇 반복문의 맨 위에서 위치를 출력하고 다시 채점하세요. r, c, d 자리에는 내 코드의 행, 열, 방향 변수 이름을 넣으세요.
diagnosis-is-hypothesis = 이 진단은 출력한 답만 보고 추정한 것입니다.
warnings-title = 컴파일러 경고
fix-title = { $count ->
       *[other] { $lines }번 줄만 고치면 됩니다
    }
missing-line-title = { $count ->
        [1] { $lines }번 줄 다음에 빠진 코드만 넣으면 됩니다
       *[other] { $lines }번 줄 다음에 각각 빠진 코드만 넣으면 됩니다
    }
several-faults = 고칠 곳이 { $count ->
        [2] 두
        [3] 세
        [4] 네
       *[other] { $count }
    } 군데 있습니다.
first-fault = 첫 번째는 { $count ->
       *[other] { $lines }번 줄입니다
    }
first-fault-is-missing = 첫 번째는 { $count ->
       *[other] { $lines }번 줄 다음에 빠진 코드입니다
    }
all-faults-title = 고칠 곳이 { $count }군데 있습니다({ $lines }번 줄)
logic-is-right-title = 로직은 그대로 두어도 됩니다
fix-was-tested = 그 부분만 조금 고친 사본이 방 { $rooms }개를 모두 통과했습니다.
chain-was-tested = 모두 고친 코드는 방 { $rooms }개를 전부 통과했습니다. 첫 번째부터 고치고 다시 채점하면 다음 곳을 찾아 드립니다.
fix-debugging = { $count ->
       *[other] { $lines }번 줄의 출력은
    } 빼고 실행해서 통과했습니다. 제출하기 전에 지우세요.
fix-recursion = 재귀 깊이 제한을 늘려서 통과했습니다. 맨 위에 import sys와 sys.setrecursionlimit(10**6)을 넣으세요.
no-fix-title = 간단한 수정으로는 고치지 못했습니다
no-fix = robovac이 아는 간단한 수정을 하나씩, 또 몇 가지씩 묶어서 시험했지만 통과하지 못했습니다.
no-fix-in-time-title = 시간 안에 고칠 곳을 찾지 못했습니다
no-fix-in-time = 시도할 수정이 남아 있었지만 여기서 멈췄습니다.
no-fix-start-at = 처음 어긋난 것이 확인된 { $line }번 줄부터 살펴보세요.
no-fix-start-at-lead = { $line }번 줄부터 살펴보세요. 통과하지는 못했지만 그 줄을 바꿨을 때 가장 많이 나아졌습니다.
no-fix-start-at-warning = 컴파일러가 경고한 { $line }번 줄부터 살펴보세요.
not-searched-title = 고칠 곳을 찾아보지 못했습니다
not-searched-uses = 이 프로그램이 쓰는 “{ $name }” 부분을 지우고 다시 채점해 보세요. 고칠 곳은 프로그램을 조금씩 바꾼 사본을 실행하며 찾기 때문에, 계산과 표준 입출력만 한다고 확인된 기능만 허용합니다.
not-searched-too-long = 프로그램이 너무 깁니다. 답을 구하는 데 필요 없는 부분을 지우고 다시 채점해 보세요.
not-searched-too-deep = 프로그램의 중첩이 너무 깊습니다.
not-searched-not-run = 고칠 곳은 프로그램을 조금씩 바꾼 사본을 실행하며 찾는데, 그 사본을 실행하지 못했습니다.
not-searched-differs = 고칠 곳은 프로그램의 사본을 채점과 다른 방식으로 실행하며 찾는데, 거기서는 채점할 때와 결과가 달라 수정을 시험할 수 없었습니다.
next-diff = 먼저 직접 고쳐 보세요. 어떻게 고치는지 보려면 같은 명령에 --diff를 붙이세요.
next-title = 다음 할 일
next-show = 이 반례를 직접 보려면 같은 명령에 --show를, 저장하려면 --save DIR을 붙이세요.
next-save = 이 반례를 파일로 저장하려면 같은 명령에 --save DIR을 붙이세요.
example-saved = { $program }의 반례를 { $name }.in과 { $name }.out에 저장했습니다.
examples-saved = 틀린 프로그램의 반례를 { $name }에 저장했습니다.
smallest-room-title = 가장 작은 반례
mistake-answers = 정답: { $right }. 이 로봇의 답: { $wrong }.

no-programs = { $name }에서 프로그램을 찾지 못했습니다.
no-programs-but = { $name }에서 프로그램을 찾지 못했습니다. 들어 있는 파일: { $names }
unpack-it = 먼저 압축을 푸세요.
export-notebook = 먼저 노트북을 .py 파일로 저장하세요.
passed-over = 프로그램이 아니거나 다른 프로그램에 딸린 파일이어서 건너뛰었습니다:
passed-over-count = 프로그램이 아니거나 다른 프로그램에 딸린 파일 { $count }개는 건너뛰었습니다.
not-source = { $name } 파일은 소스 코드가 담긴 텍스트 파일이 아닙니다.
is-a-notebook = { $name } 파일은 프로그램이 아니라 노트북입니다.
unknown-language = { $name } 파일은 확장자나 내용으로 언어를 알 수 없습니다.
unknown-language-fix = .py, .c, .cpp, .cc, .cxx, .java, .js, .rs 중 하나를 쓰거나 명령을 직접 주세요: robovac check -- COMMAND
missing-tool = { $language }에 필요한 { $tool } 명령을 찾지 못했습니다.
install-py = Python 3.7 이상을 설치하고(python.org 또는 python3 패키지) PATH에 추가하세요.
install-native-linux = 시스템의 gcc와 g++ 패키지를 설치하세요.
install-native-macos = 다음 명령으로 Apple의 컴파일러를 설치하세요: xcode-select --install
install-native-windows = gcc(msys2.org)를 설치하고 PATH에 추가하세요. Visual Studio만 있다면 거기서 빌드한 실행 파일을 채점하면 됩니다: robovac check -- .\main.exe
install-java = JDK를 설치하고(adoptium.net 또는 default-jdk 패키지) PATH에 추가하세요.
install-js = Node.js를 설치하고(nodejs.org 또는 nodejs 패키지) PATH에 추가하세요.
install-rs = Rust를 설치하고(rustup.rs) PATH에 추가하세요.
cannot-start = { $name } 명령을 실행할 수 없습니다: { $reason }.
check-failed = 채점용 임시 파일을 쓸 수 없습니다: { $reason }.
check-cancelled = 채점을 취소했습니다.
