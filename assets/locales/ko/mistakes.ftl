label-thought = 이렇게 생각했나요
label-rule = 실제 규칙
label-code = 코드에서 확인할 부분
answer-loops = 무한 반복
answer-undefined = 정의되지 않음
rules-changed = 규칙 { $count }개 바꿈
changed-answer = { $name }: { $count }칸 (문제의 답은 { $right }칸)
changed-answer-is-same = { $name }: 이 방에서는 똑같이 { $right }칸
changed-never-stops = { $name }: 멈추지 않음 (문제의 답은 { $right }칸)
part-start = 어디에서 시작할까요?
part-looking = 어느 쪽부터 탐색할까요?
part-turn-count = 회전 수는 언제 초기화할까요?
part-reversing = 어떻게 후진할까요?
part-count = 무엇을 셀까요?
part-stop = 언제 멈출까요?
correct-start = (r, c)에서 d 방향으로 시작
correct-looking = 왼쪽으로 회전
correct-turn-count = 이동할 때마다 초기화
correct-reversing = 한 칸 후진
correct-count = 칸마다 한 번만 세기
correct-stop = 뒤가 벽이면 정지
is-the-rule = 문제의 규칙
changed-is-classic = 규칙을 바꾼 로봇은 탐색 한 번이 한 틱인 2017년 지문을 따릅니다.

never-reverses = 후진하지 않음
never-reverses-does = 주변에 청소할 칸이 없으면 뒤가 바닥이어도 바로 멈춥니다.
never-reverses-thought = 청소한 칸은 벽처럼 막혀 있다.
never-reverses-rule = 로봇을 멈추는 것은 진짜 벽뿐입니다. 청소한 칸으로는 후진해서 계속 진행합니다.
never-reverses-code = 청소한 칸을 1로 표시했거나, 뒤 칸을 "!= 1"이 아닌 "== 0"으로 검사하는 곳.

reverses-twice = 두 칸 후진
reverses-twice-does = 벽이 있어도 뛰어넘어 한 번에 두 칸을 후진합니다.
reverses-twice-thought = (d + 2) % 4의 2는 거리다. 또는 가 보려던 한 칸부터 되돌려야 한다.
reverses-twice-rule = 후진은 정확히 한 칸입니다. 2는 반대 방향을 고르는 수일 뿐입니다.
reverses-twice-code = "2 * dr[d]", 또는 검사할 때 한 번, 이동할 때 또 한 번 후진하는 곳.

reverses-through-walls = 벽을 뚫고 후진
reverses-through-walls-does = 벽 위로도 후진하고, 격자 끝에 닿아야 멈춥니다.
reverses-through-walls-thought = 격자를 벗어나지만 않으면 후진할 수 있다.
reverses-through-walls-rule = 방 한가운데의 벽이라도 뒤에 있으면 멈춥니다.
reverses-through-walls-code = 후진할 때 범위만 검사하고 그 칸이 1인지는 검사하지 않는 곳.

turns-when-reversing = 후진하며 돌아섬
turns-when-reversing-does = 후진한 쪽을 바라보게 되어, 다음 후진에서 제자리로 돌아옵니다.
turns-when-reversing-thought = 후진하려면 돌아서서 가야 한다.
turns-when-reversing-rule = 후진할 때 바라보는 방향은 바뀌지 않습니다.
turns-when-reversing-code = "d = (d + 2) % 4", 또는 재귀 호출에 뒤쪽 방향을 d로 넘기는 곳.

clockwise = 오른쪽으로 회전
clockwise-does = 오른쪽, 뒤, 왼쪽, 앞 순서로 탐색합니다.
clockwise-thought = 회전은 d를 다음 번호로 넘기는 것이다.
clockwise-rule = 로봇은 왼쪽으로 회전합니다. d는 시계 방향으로 커지므로 왼쪽은 (d + 3) % 4입니다.
clockwise-code = "(d + 1) % 4", 또는 북, 동, 남, 서 순서가 아닌 방향 배열.

looks-ahead-first = 앞을 먼저 탐색
looks-ahead-first-does = 회전하기 전에 앞부터 확인하므로 앞, 왼쪽, 뒤, 오른쪽 순서로 탐색합니다.
looks-ahead-first-thought = 앞이 청소하지 않은 칸이면 회전할 필요가 없다.
looks-ahead-first-rule = 로봇은 언제나 회전하고 나서 전진하므로, 앞은 맨 마지막에 탐색합니다.
looks-ahead-first-code = 칸을 먼저 검사하고 d는 그 뒤에 바꾸는 반복문.

fixed-order = 고정된 순서로 탐색
fixed-order-does = 어디를 보고 있든 북, 동, 남, 서 순서로 탐색합니다.
fixed-order-thought = 격자 탐색처럼 청소하지 않은 칸이면 어느 쪽이든 상관없다.
fixed-order-rule = 순서는 바라보는 방향에 따라 왼쪽, 뒤, 오른쪽, 앞입니다.
fixed-order-code = d를 돌리지 않고, i를 0부터 3까지 돌며 dr[i], dc[i]를 쓰는 반복문.

flood-fill = 갈 수 있는 곳을 모두 청소
flood-fill-does = 규칙대로라면 남는 칸까지, 갈 수 있는 칸을 모두 청소합니다.
flood-fill-thought = 후진은 백트래킹이니 DFS나 BFS 문제다.
flood-fill-rule = 후진은 바라보는 방향의 반대쪽으로만 하고, 청소할 칸이 남아 있어도 뒤가 벽이면 멈춥니다.
flood-fill-code = 뒤에 "return"이 없는 재귀 호출, 또는 칸을 담는 큐.

ignores-heading = 시작 방향 무시
ignores-heading-does = 언제나 북쪽을 보고 시작합니다.
ignores-heading-thought = 두 예제처럼 로봇은 북쪽을 보고 시작한다.
ignores-heading-rule = 둘째 줄의 세 번째 수 d가 시작 방향입니다.
ignores-heading-code = 읽기만 하고 쓰지 않거나, 0으로 덮어쓰거나, 같은 이름의 다른 변수에 가려진 d.

mirrored-heading = 동쪽과 서쪽 혼동
mirrored-heading-does = 시작 방향 1을 서쪽으로, 3을 동쪽으로 읽습니다.
mirrored-heading-thought = d는 로봇이 회전하는 대로 반시계 방향으로 커진다.
mirrored-heading-rule = 0은 북쪽, 1은 동쪽, 2는 남쪽, 3은 서쪽입니다.
mirrored-heading-code = 북, 서, 남, 동 순서의 방향 배열에 입력받은 d를 그대로 쓰는 곳.

swaps-row-column = 행과 열을 뒤바꿈
swaps-row-column-does = (c, r)에서 시작합니다.
swaps-row-column-thought = 시작 위치는 (x, y)이므로 열이 먼저다.
swaps-row-column-rule = 시작 위치는 (r, c)로, 행이 먼저이고 열이 다음입니다.
swaps-row-column-code = 입력을 "x, y"로 받아 grid[y][x]로 쓰는 곳.

one-based = 좌표를 1부터 셈
one-based-does = (r − 1, c − 1)에서 시작합니다.
one-based-thought = 다른 여러 문제처럼 행과 열은 1부터 센다.
one-based-rule = 0부터 셉니다. 북서쪽 끝 칸이 (0, 0)입니다.
one-based-code = 입력 직후의 "r - 1", "c - 1", 또는 인덱스 1부터 저장한 격자.

counts-revisits = 같은 칸을 중복으로 셈
counts-revisits-does = 후진할 때마다 개수를 하나씩 더 셉니다.
counts-revisits-thought = 로봇이 칸에 들어설 때마다 한 칸을 청소한 것이다.
counts-revisits-rule = 청소하지 않은 칸만 청소하고 셉니다. 청소한 칸으로 후진하면 개수는 그대로입니다.
counts-revisits-code = 그 칸을 이미 청소했는지 검사하지 않고 실행되는 "count += 1".

keeps-turn-count = 회전 수를 초기화하지 않음
keeps-turn-count-does = 전진하기 전의 회전까지 세는 것처럼, 옆에 청소할 칸이 있는데도 탐색을 그만둡니다.
keeps-turn-count-thought = 회전 수는 후진한 뒤에만 다시 센다.
keeps-turn-count-rule = 어느 칸에서든 네 방향을 모두 탐색합니다. 회전 수는 전진하거나 후진할 때마다 0부터 다시 셉니다.
keeps-turn-count-code = 전진하는 부분에 "turns = 0"이 빠진 곳.
