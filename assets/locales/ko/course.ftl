mode-course = 배우기
mode-course-hint = 짧은 과제로 규칙을 익히고 직접 코드를 짜 봅니다
course-title = 규칙부터 내 코드까지
course-about = 약 15분 동안 짧은 과제 10개를 풀고, 직접 코드를 짜 봅니다
course-done = 모든 단계를 마쳤습니다. 채점에서 "맞았습니다!!"를 받으면 이 문제를 푼 것입니다.
step-done = 완료!
room-put-back = 방을 처음 상태로 되돌렸습니다. 벽은 하나만 옮길 수 있습니다.
start-course = 배우기 시작
continue-course = 이어 배우기 ({ $done }/{ $of } 완료)
reset-course = 진도 초기화
reset-course-title = 진도를 초기화할까요?
reset-course-text = 모든 단계가 완료하지 않은 상태로 돌아갑니다.
all-steps = 전체 단계
next-step = 다음 단계
skip-step = 건너뛰기
key-answer = 이동 예측하기
the-rules = 규칙 보기
the-rules-title = 규칙
starter-needs-desktop = 채점은 데스크톱 앱에서만 됩니다. 여기서는 보기 화면의 코드와 내 코드를 비교해 볼 수 있습니다.
the-rules-about = 로봇은 멈출 때까지 한 틱에 규칙 하나씩 적용합니다. 청소한 칸의 개수가 답입니다.
question-of = 문제 { $at } / { $of }
right-so-far = 맞았습니다. 다음에는 어떻게 움직일까요?
robot-a = 로봇 A
robot-b = 로봇 B
a-is-wrong = A가 틀렸다
b-is-wrong = B가 틀렸다
pick-a-wall = 점선 테두리가 있는 벽 중에서 옮길 벽을 누르세요.
put-the-wall = 이제 벽을 놓을 바닥 칸을 누르세요.
cells-found = 지금까지 { $count }칸 찾음
speed-keys = 재생한 뒤 +로 속도를 올리세요.
cleans-only = 이렇게 하면 { $floor }칸 중 { $count }칸만 청소합니다.
write-it = 직접 짜 보기
save-starter = 시작 파일 저장…
save-starter-title = 시작 파일 저장
copy-starter = 시작 코드 복사
go-to-check = 채점으로 가기
starter-copied = 시작 코드를 클립보드에 복사했습니다. 편집기에 붙여 넣으세요.
starter-not-saved = 저장하지 않았습니다. 대화 상자가 뜨지 않았다면 대신 복사하세요.
lesson-write-it-task = 시작 파일에는 입력을 받는 코드와 규칙 주석이 들어 있습니다. 편집기에서 완성한 뒤 채점하면 내 로봇이 어디서 틀리는지 보여 줍니다.

lesson-sample-1-task = 로봇은 현재 칸을 청소한 뒤 주변에서 청소하지 않은 칸을 찾습니다. 없으면 후진하고, 뒤가 벽(파란 칸)이면 멈춥니다. 여기서는 어떻게 할까요?
lesson-sample-1-clue = 들어갈 수 있는 칸이 하나라도 있나요?
lesson-sample-1-moral = 청소할 칸이 없고 뒤가 벽이면 멈춥니다. 답은 청소한 칸의 개수인 1입니다.

lesson-turning-left-task = 로봇은 언제나 자기 왼쪽부터 탐색합니다. 눈이 있는 쪽이 앞입니다. 다음 이동을 세 번 맞혀 보세요.
lesson-turning-left-clue = 로봇의 왼쪽은 화면의 왼쪽과 다를 수 있습니다.
lesson-turning-left-moral = 로봇은 회전한 뒤에 전진합니다. 코드에서는 방향 d가 북, 동, 남, 서 순서로 0부터 3이므로 왼쪽은 (d + 3) % 4입니다.

lesson-full-spin-task = 왼쪽에 청소할 칸이 없으면 왼쪽으로 계속 회전합니다. 이 복도에서 네 번의 이동을 맞혀 보세요.
lesson-full-spin-clue = 왼쪽, 뒤, 오른쪽을 거쳐 마지막에 앞을 탐색합니다.
lesson-full-spin-moral = 네 번 회전하면 원래 방향으로 돌아오고, 그 방향을 유지한 채 후진합니다.

lesson-backing-up-task = 청소한 칸은 벽이 아닙니다. 다섯 번의 이동을 맞히면서 반대쪽 끝까지 어떻게 가는지 보세요.
lesson-backing-up-clue = 한 칸 후진할 때마다 네 방향을 다시 탐색합니다.
lesson-backing-up-moral = 청소한 칸으로 후진할 때는 다시 세지 않습니다. 입력에서 바닥은 0, 벽은 1이므로 청소한 칸은 또 다른 값으로 표시해야 합니다.

lesson-wall-behind-task = 둘 중 한 로봇은 규칙을 잘못 읽었습니다. 재생해 보고 틀린 쪽을 고르세요.
lesson-wall-behind-clue = 마지막 이동을 보세요. 뒤가 벽이면 어떻게 해야 하나요?
lesson-wall-behind-moral = A는 벽을 뚫고 후진합니다. 로봇을 멈추는 것은 등 뒤의 벽뿐입니다.

lesson-left-dirty-task = 모든 칸에 갈 수 있는데도 절반만 청소하고 멈춥니다. 벽 하나를 옮겨 모든 칸을 청소하게 만드세요.
lesson-left-dirty-clue = 막다른 (1, 1) 칸에서 북쪽을 보게 되어 동쪽으로 후진하지 못합니다. 그 칸을 막으면 어떨까요?
lesson-left-dirty-moral = 로봇은 바라보는 방향의 반대쪽으로만 후진할 뿐, 온 길을 되짚지 않습니다. DFS처럼 모든 칸을 찾아가는 탐색으로 풀면 틀립니다.

lesson-sample-2-task = 바닥은 59칸인데 답은 57입니다. 끝까지 청소하지 못하는 두 칸을 클릭하세요. 먼저 재생해 봐도 됩니다.
lesson-sample-2-clue = 재생하면서 로봇이 지나치는 칸을 찾아보세요.
lesson-sample-2-moral = 그 칸 옆에 설 때마다, 탐색 순서가 더 빠른 곳에 청소할 칸이 있었습니다.

lesson-heading-matters-task = 북쪽을 보고 시작하면 11칸 중 9칸을 청소합니다. 답이 11이 될 때까지 로봇을 돌려 보세요.
lesson-heading-matters-clue = 한 번 더 돌려 보세요.
lesson-heading-matters-moral = 네 방향의 답이 모두 다릅니다. 두 예제는 모두 북쪽으로 시작하므로, d를 무시한 코드도 예제는 통과합니다.

lesson-spiral-task = 두 로봇 모두 나선을 그리지만, 하나는 아주 흔한 실수를 했습니다. 재생해 보세요. 어느 쪽이 틀렸을까요?
lesson-spiral-clue = 둘 다 북쪽을 보고 시작합니다. 왼쪽은 어느 쪽인가요?
lesson-spiral-moral = B는 (d + 1) % 4로 오른쪽으로 회전합니다. d는 시계 방향으로 커지므로 왼쪽은 (d + 3) % 4입니다.

lesson-showpiece-task = 문제에서 가장 큰 크기의 방입니다. 원하는 속도로 끝까지 재생해 보세요.
lesson-showpiece-moral = 규칙을 7,411번 적용했지만 컴퓨터에게는 순식간입니다. 규칙을 그대로 따라 하기만 해도 충분히 빠릅니다.
