problem = 문제
problem-hint = 규칙, 입력, 출력과 예제를 봅니다
problem-title = 로봇 청소기
problem-in-brief = 다섯 가지 규칙대로 움직이는 이 로봇은 몇 칸을 청소할까요?
problem-goal = 정사각형 칸으로 나뉜 방에 로봇 청소기가 있습니다. 각 칸은 바닥이거나 벽이고, 처음에는 어느 바닥도 청소되어 있지 않습니다. 로봇이 다섯 가지 규칙대로 움직이다 멈췄을 때, 청소한 칸은 몇 개일까요?
problem-rules = { $wording ->
       *[revised] 로봇은 조건에 맞는 규칙을 되풀이해서 적용합니다. 1번을 가장 먼저 확인하고, 3-1 바로 다음에는 3-2를 확인합니다.
        [classic] 로봇은 위에서부터 조건에 맞는 첫 규칙을 되풀이해서 적용합니다. 제자리에서 회전한 수는 전진하거나 후진할 때마다 0부터 다시 셉니다.
    }
problem-terms = 왼쪽과 뒤는 로봇 기준입니다. 왼쪽으로 회전하면 방향이 북, 서, 남, 동 순서로 바뀝니다. 청소한 칸도 바닥이므로 그 위로 후진할 수 있습니다. 여기서는 칸을 (행, 열)로 적고, 규칙을 한 번 적용하는 것을 한 틱이라고 합니다.
problem-input-title = 입력
problem-input = 첫 줄에는 행의 수 N과 열의 수 M이 있습니다. 둘째 줄에는 로봇의 행 r, 열 c, 방향 d가 있고, d는 0이 북쪽, 1이 동쪽, 2가 남쪽, 3이 서쪽입니다. 이어지는 N줄에는 수가 M개씩 있으며 0은 바닥, 1은 벽입니다. 맨 위(북쪽)가 0행, 맨 왼쪽(서쪽)이 0열입니다.
problem-output-title = 출력
problem-output = 로봇이 멈췄을 때까지 청소한 칸의 개수를 출력합니다. 같은 칸은 한 번만 셉니다.
problem-limits-title = 제한
problem-limits = N과 M은 3 이상 50 이하입니다. 방의 가장자리는 모두 벽이고, 로봇은 바닥에서 시작합니다. 시간은 2초, 메모리는 512 MB까지이며 규칙을 하나씩 그대로 따라 해도 충분합니다.
problem-source = 백준(BOJ) 14503번을 새로 풀어 쓴 것이고, 두 예제는 원래 문제의 것입니다. 규칙은 개정 전 지문(문제 설명)과 2023년 지문이 있으며 답은 같습니다.

sample-output = 출력: { $answer }
copy-sample = 입력 복사
sample-copied = 입력을 클립보드에 복사했습니다.
point-at-a-number = 수를 가리키거나 누르면 무슨 뜻인지 보여 줍니다.
means-rows = N = { $value }: 북쪽에서 남쪽까지 행의 수입니다.
means-cols = M = { $value }: 서쪽에서 동쪽까지 열의 수입니다.
means-start-row = r = { $value }: 로봇이 시작하는 행입니다. 맨 위가 0행입니다.
means-start-col = c = { $value }: 로봇이 시작하는 열입니다. 맨 왼쪽이 0열입니다.
means-heading = d = { $value }: { $heading }을 보고 시작합니다. d는 0부터 차례로 북, 동, 남, 서입니다.
means-cell = { $value }: { $row }행 { $col }열은 { $value ->
        [1] 벽입니다.
       *[0] 바닥입니다.
    }
