mode-course = 배우기
mode-course-hint = 짧은 과제로 문제를 익히고, 반복문을 완성한 뒤 직접 코드를 짜 봅니다
course-title = 문제부터 내 코드까지
course-about = 약 30분 걸리고, 마지막 단계 전까지는 코드를 입력할 필요가 없습니다. 어느 단계든 바로 열 수 있습니다.
course-done = 모든 단계를 마쳤습니다. 어느 단계든 다시 해 볼 수 있습니다.
chapter-rules = 문제와 규칙
chapter-surprises = 자주 틀리는 곳
chapter-loop = 반복문 완성하기
chapter-program = 내 코드
program-chapter-about = 입력을 읽는 시작 파일에 이어서 씁니다. 채점하면 내 로봇이 어디서 틀리는지 보여 줍니다.
room-put-back = 방을 처음 상태로 되돌렸습니다. 벽은 하나만 옮길 수 있습니다.
start-course = 배우기 시작
continue-course = 이어 배우기 ({ $done }/{ $of } 완료)
reset-course = 진도 초기화
reset-course-title = 진도를 초기화할까요?
reset-course-text = 모든 단계가 완료하지 않은 상태로 돌아갑니다.
all-steps = 전체 단계
next-step = 다음 단계
skip-step = 건너뛰기
key-answer = 이동 예측, 벽 옮기기
the-rules = 규칙 보기
the-rules-title = 규칙
the-rules-about = 로봇은 멈출 때까지 이 순서도를 돌면서 규칙을 하나씩 적용합니다.
question-of = 이동 { $at }/{ $of }: 어떻게 움직일까요?
right-so-far = 맞았습니다. 이제 다음 이동입니다.
robot-a = 로봇 A
robot-b = 로봇 B
a-is-wrong = A가 틀렸다
b-is-wrong = B가 틀렸다
play-them-first = 재생해서 두 로봇이 달라질 때까지 지켜보세요.
pick-a-wall = 손잡이가 달린 벽을 빈 칸으로 끌어 놓거나, 벽과 빈 칸을 차례로 누르세요.
put-the-wall = 이제 벽을 놓을 바닥 칸을 누르세요.
cleans-only = 이렇게 하면 { $floor }칸 중 { $count }칸만 청소합니다.
wall-from-elsewhere = (1, 1) 칸을 막은 것은 좋습니다. 벽을 다른 곳에서 가져와 보세요.
save-starter = 시작 파일 저장…
save-starter-title = 시작 파일 저장
copy-starter = 시작 코드 복사
go-to-check = 채점으로 가기
starter-copied = 시작 코드를 클립보드에 복사했습니다. 편집기에 붙여 넣으세요.
starter-not-saved = 저장하지 않았습니다. 대화 상자가 뜨지 않았다면 대신 복사하세요.
lesson-problem = 로봇 지켜보기
lesson-write-it = 직접 짜 보기
lesson-problem-task = 규칙 다섯 개로 움직이는 로봇 청소기가 몇 칸을 청소하는지 구하는 문제입니다. 회색은 청소할 칸이고, 가구는 벽으로 칩니다. 먼저 지켜보세요.
lesson-write-it-task = 입력을 받는 코드와 규칙 주석이 든 시작 파일을 저장하세요. 편집기로 열어 반복문을 기억나는 대로 쓰세요. turns처럼 새로 쓰는 변수는 반복문 앞에서 처음 값을 정해야 합니다. 다 쓰면 채점 화면에서 실행하세요. 로봇이 틀리면 어디서 틀리는지 보여 줍니다. "맞았습니다!!"가 나오면 이 단계가 끝납니다.

lesson-sample-1-task = 로봇은 현재 칸을 청소한 뒤 주변에서 청소하지 않은 칸을 찾습니다. 없으면 후진하고, 뒤가 벽이면 멈춥니다. 여기서는 어떻게 할까요?
lesson-sample-1-clue = 들어갈 수 있는 칸이 하나라도 있나요?
lesson-sample-1-moral = 청소할 칸이 없고 뒤가 벽이면 멈춥니다. 답은 청소한 칸의 개수인 1입니다.

lesson-turning-left-task = 로봇은 언제나 자기 왼쪽부터 탐색합니다. 화살표가 가리키는 쪽이 앞입니다. 다음 이동을 세 번 맞혀 보세요.
lesson-turning-left-clue = 로봇의 왼쪽은 화면의 왼쪽과 다를 수 있습니다.
lesson-turning-left-moral = 로봇은 자기 왼쪽으로 회전한 뒤에 전진합니다. 방향은 북, 서, 남, 동 순서로 바뀝니다.

lesson-full-spin-task = 왼쪽에 청소할 칸이 없으면 왼쪽으로 계속 회전합니다. 이 복도에서 네 번의 이동을 맞혀 보세요.
lesson-full-spin-clue = 왼쪽, 뒤, 오른쪽을 거쳐 마지막에 앞을 탐색합니다.
lesson-full-spin-moral = { $wording ->
       *[revised] 주변에 청소할 칸이 없으면 회전하지 않고, 방향을 유지한 채 후진합니다.
        [classic] 네 번 회전하면 원래 방향으로 돌아오고, 그 방향을 유지한 채 후진합니다.
    }

lesson-backing-up-task = 청소한 칸은 벽이 아닙니다. 다섯 번의 이동을 맞히면서 반대쪽 끝까지 어떻게 가는지 보세요.
lesson-backing-up-clue = 한 칸 후진할 때마다 네 방향을 다시 탐색합니다.
lesson-backing-up-moral = 청소한 칸으로 후진할 때는 다시 세지 않고, 한 칸 후진할 때마다 네 방향을 다시 탐색합니다.

lesson-wall-behind-task = 둘 중 한 로봇은 규칙을 잘못 읽었습니다. 재생해 보고 틀린 쪽을 고르세요. 가구도 벽입니다.
lesson-wall-behind-clue = 마지막 이동을 보세요. 뒤가 벽이면 어떻게 해야 하나요?
lesson-wall-behind-moral = A는 벽을 뚫고 후진합니다. 로봇을 멈추는 것은 등 뒤의 벽뿐입니다.

lesson-left-dirty-task = 로봇은 칸에 적힌 번호 순서대로 청소하다가 절반을 남기고 멈춥니다. 벽 하나를 옮겨 모든 칸을 청소하게 만드세요.
lesson-left-dirty-clue = 처음 방에서는 로봇이 막다른 (1, 1) 칸에 들어갔다가 후진해 나오면 등 뒤가 벽이라 멈춥니다. 그 막다른 칸을 막으면 어떨까요?
lesson-left-dirty-moral = 로봇은 바라보는 방향의 반대쪽으로만 후진할 뿐, 온 길을 되짚지 않습니다. 그래서 갈 수 있는 칸을 모두 세는 코드는 틀립니다.

lesson-sample-2-task = 바닥은 59칸인데 답은 57입니다. 로봇은 끝내 청소하지 못할 두 칸을 곧 지나칩니다. 다섯 번의 이동을 맞혀 보세요.
lesson-sample-2-clue = 왼쪽은 화면이 아니라 로봇 기준입니다.
lesson-sample-2-moral = (4, 8) 칸과 (6, 6) 칸은 탐색 순서가 더 빠른 곳에 청소할 칸이 있어서 지나쳤습니다. 로봇은 지나친 칸을 찾아가지 않습니다.


lesson-spiral-task = 두 로봇 모두 나선을 그리지만, 하나는 아주 흔한 실수를 했습니다. 재생해 보세요. 어느 쪽이 틀렸을까요?
lesson-spiral-clue = 둘 다 북쪽을 보고 시작합니다. 왼쪽은 어느 쪽인가요?
lesson-spiral-moral = B는 오른쪽으로 회전합니다. 북쪽을 볼 때 왼쪽은 서쪽이므로, 올바른 나선은 반시계 방향입니다.

lesson-problem-moral = { $cells }칸을 청소했으므로 답은 { $cells }입니다. 한 칸은 청소하지 못했습니다. 이제 로봇의 이동을 직접 맞혀 봅니다.
act-play = 재생
act-pause = 일시 정지
act-again = 다시 보기
read-the-problem = 문제 읽기
last-step-done = 이 단계를 마쳤습니다. 다른 언어로 다시 짜 봐도 좋습니다.
ending-title = 문제를 풀었습니다
ending-what-you-did = 내가 짠 코드가 예제뿐 아니라 채점에 쓴 모든 방에서 정답을 냈습니다.
ending-what-next = 격자에서 움직이는 다른 문제도 같은 방법으로 풀 수 있습니다. 방향은 배열에 담고, 반복문 한 바퀴에 규칙을 하나씩 적용하고, 틀리면 처음 틀린 이동부터 살펴보세요.
ending-steps = { $of }단계 중 { $done }단계를 마쳤습니다.
ending-watch = 내 로봇 보기
ending-puzzles = 퍼즐 풀러 가기
