problem = Problem
problem-hint = The rules, the input, the output and the samples
problem-title = The robot vacuum
problem-in-brief = This robot vacuums by five rules: how many cells will it clean?
problem-goal = A robot vacuum stands in a room of square cells. Each cell is floor or wall, furniture is wall, and all the floor starts dirty. The robot follows five rules until it stops. How many cells has it cleaned by then?
problem-rules = { $wording ->
       *[revised] Again and again, it applies the rule that fits. Rule 1 comes before the others, and 3-2 is tried straight after each 3-1.
        [classic] Again and again, it applies the first rule that fits. It counts its turns on the spot, and starts from 0 after every move, forward or back.
    }
problem-terms = Left and behind are the robot's own. A left turn goes from north to west, south, east and north again. A cleaned cell is still floor, so the robot may back onto it. Here a cell is written as (row, column), and each use of a rule is called a tick.
problem-input-title = Input
problem-input = The first line has N and M, the numbers of rows and columns. The second has the robot's row r, its column c and its heading d: 0 is north, 1 east, 2 south and 3 west. Then come N lines of M numbers, with 0 for floor and 1 for a wall. Row 0 is the top, which is north, and column 0 is the left, which is west.
problem-output-title = Output
problem-output = One number: how many cells the robot has cleaned when it stops. No cell counts twice.
problem-limits-title = Limits
problem-limits = N and M are from 3 to 50. The room has a wall all round, and the robot starts on floor. A program has 2 seconds and 512 MB, which is plenty for following the rules one at a time.
problem-source = This is Baekjoon (BOJ) 14503 in our own words, with its two samples. Its rules have an older wording and one from 2023, which give the same answer.

sample-output = Output: { $answer }
copy-sample = Copy the input
sample-copied = The input is on the clipboard.
point-at-a-number = Point at a number, or tap it, to see what it means.
means-rows = N = { $value }: the number of rows, counted from north to south.
means-cols = M = { $value }: the number of columns, counted from west to east.
means-start-row = r = { $value }: the row that the robot starts in. The top row is row 0.
means-start-col = c = { $value }: the column that it starts in. The leftmost is column 0.
means-heading = d = { $value }: it starts facing { $heading }. From 0 to 3, d is north, east, south, west.
means-cell = { $value }: the cell in row { $row }, column { $col } is { $value ->
        [1] a wall.
       *[0] floor.
    }
