lesson-build-tables = The direction tables
lesson-build-tables-task = The robot is in row r and column c, facing d. Rows count down from the top, so north is r − 1. Columns count from the left, so east is c + 1. The lists DR and DC hold, for each d, what one step adds to r and c.
lesson-build-tables-moral = The cell ahead is row r + DR[d], column c + DC[d]. The tables must keep the order of d: north, east, south, west.
lesson-build-turn = The left turn
lesson-build-turn-task = A left turn takes d from 0 (north) to 3 (west), then to 2, 1 and 0 again. In code, % 4 is the remainder after dividing by 4, so 5 % 4 is 1. After turning, the robot looks at the cell ahead, whose row and column are nr and nc.
lesson-build-turn-moral = Three right turns make a left, so (d + 3) % 4 works in every language. (d − 1) % 4 works in Python, but in C++ and Java it gives −1.
lesson-build-count = Marking and counting
lesson-build-count-task = room[r][c] is the cell underneath: 0 for dirty floor, 1 for a wall. When the robot cleans it, the program marks it and adds 1 to count. A cleaned cell must look neither dirty nor like a wall.
lesson-build-count-moral = A cleaned cell gets a number of its own, 2. Counting only when a cell is marked counts each one once, the first too.
lesson-build-behind = The cell behind
lesson-build-behind-task = With nothing to clean, the robot backs up, and d stays as it is. nr and nc are the row and column that it would back onto: one step the opposite way. Only a wall there stops it.
lesson-build-behind-moral = Subtract both tables to find the cell behind, and test it for a wall alone. A cleaned cell, 2, is fine to back onto.
lesson-build-giving-up = When to back up
lesson-build-giving-up-task = { $wording ->
       *[revised] The robot turns only while one of its four neighbours is dirty, and otherwise backs up. The function above the loop looks at them, with k for each direction.
        [classic] The robot backs up once it has looked at all four sides of the cell that it is on. The variable turns counts those looks, from 0 to 4.
    }
lesson-build-giving-up-moral = { $wording ->
       *[revised] All four directions, 0 to 3, are looked at, and only a 0 is a reason to turn.
        [classic] Each turn on the spot counts one. Every move, forward or back, comes to a new cell, so the count starts again from 0.
    }
lesson-build-whole = Put the loop together
lesson-build-whole-task = Order and indent the lines: clean; or else turn and look; or else back up or stop. A line under an if runs only when the if holds. Three lines are not needed.
lesson-build-whole-moral = Your loop does what the rules say. It goes round until break ends it, and then the count is printed.
lesson-build-slip = Find the slip
lesson-build-slip-task = This program has one slip. Watch where its robot parts from the correct one, the green ghost, and see which lines ran. Press the line that is wrong, and fix it.
lesson-build-slip-moral = That is how to find a bug: go to the first wrong move, and read the lines that made it. Check does the same with your own program.

blank-rows = What do north, east, south and west add to the row?
blank-cols = What do north, east, south and west add to the column?
blank-turn = What is d after a left turn?
blank-first-count = What is the count before the loop begins?
blank-mark = Which number marks a cleaned cell?
blank-behind = Where is the cell behind?
blank-wall = Which cell behind makes the robot stop?
blank-after-advance = What happens to turns after a move forward?
blank-after-turn = What happens to turns after a turn on the spot?
blank-after-back-up = What happens to turns after backing up?
blank-sides = Which directions must be looked at?
blank-dirty-side = Which neighbour is a reason to turn?
does-nothing = nothing
blank-hint = Choose what goes here
blanks-are-lent = Each choice runs at once. Empty blanks, and the ... that later steps fill, run as if they were correct. A note such as # 1 names a rule.
blank-is-right = Correct. Now the next blank.
slips-cancel-out = Your robot does as the right one does, but only because two slips cancel out.
which-line = Which line is wrong? Press it in the code.
suspect-line-hint = Say that this line is the wrong one
line-is-guilty = That is the line. Now choose what it should say.
line-is-innocent = There is nothing wrong with line { $line }. Which cell did the robot look at last, and which should it have?

counts-for-ever = Your robot stays on { $cell }, and counts it over and over for ever.
stands-for-ever = Your robot never leaves { $cell }: it stands there for ever.
counts-again = Your robot counts { $cell } more than once.
does-not-count = Your robot does not count { $cell } while it is there.
spins-for-ever = Your robot never leaves { $cell }: it spins there for ever.
drives-into-wall = Your robot drives into the wall at { $cell }.
goes-diagonally = Your robot goes diagonally, from { $from } to { $to }.
gives-up-on = Your robot acts as if there were nothing to clean, while { $cell } beside it is still dirty.
ends-wrong = The program prints { $count }, and the answer is { $answer }.
ends-right-by-luck = In this room it still prints the right answer, { $count }, by luck.
ends-never = The program never stops.
ends-outside-room = The program goes on to read room[{ $row }][{ $col }], which is outside the room.
ends-outside-table = The program comes to d = { $d }, and DR[{ $d }] is outside the table.
ends-leaving-room = It goes on, right out of the room.
ends-unset = The program fails at “{ $line }”, because no line has set nr and nc yet.
slip-rows = Going north, r must fall by 1, and going south it must rise by 1. East and west leave it alone.
slip-cols = Going east, c must rise by 1, and going west it must fall by 1. North and south leave it alone.
slip-turns-right = Adding 1 takes north to east, which is a right turn.
slip-never-wraps = Nothing brings d back to between 0 and 3.
slip-negative-remainder = In this language the remainder of −1 is −1.
slip-first-count = The loop counts the first cell too.
slip-marks-as-dirty = A cell that holds 0 still looks dirty.
slip-marks-as-wall = A cell that holds 1 looks like a wall.
slip-not-behind = A table that is added leads forward, not back.
slip-stops-at-clean = A cleaned cell holds 2, which is not 0 either.
slip-misses-wall = A wall holds 1, so this test never finds one.
slip-keeps-turns = The new cell has not been looked round yet.
slip-never-four = This way, turns does not count up to 4.
slip-misses-a-side = One of the directions 0 to 3 is left out.
slip-turns-for-clean = A cleaned cell, which holds 2, is no reason to turn.

lesson-read-input = From text to array
lesson-read-input-task = Now the code. A program gets the room as lines of text. Run the lines that turn that text into numbers.
lesson-read-input-moral = room[r][c] is row r first, and then column c. Both count from 0. The starter file has these lines ready for you.
reading-text-label = THE INPUT
reading-variables-label = THE VARIABLES
reading-run = Read the next part
reading-question = The robot starts on room[r][c]. Press that number.
reading-other-entry = That is room[{ $row }][{ $col }]. Take the row that r gives, and then count along it from 0 to c.
reading-size = { $code ->
       *[python] input() reads one line, split() cuts it at the spaces, and map(int, …) makes each piece a number.
        [cpp] Each >> reads the next number, past any spaces and line breaks.
        [java] Each nextInt() reads the next number, past any spaces and line breaks.
    } n is the number of rows, and m of columns.
reading-start = The next three numbers are the robot's row r, its column c and its heading d: 0 is north, 1 east, 2 south and 3 west.
reading-first-row = { $code ->
       *[python] room starts as an empty list. list(…) gathers one line's numbers, and append adds them as a row, room[0].
        [cpp] room is an array, declared as int room[50][50]. The inner loop reads m numbers into its first row, room[0].
        [java] room is an array of n rows. The inner loop reads m numbers into its first row, room[0].
    } 0 is floor, and 1 is a wall.
reading-other-rows = The for loop goes round n times, once for each row. Now the array holds the whole room.

arranging-by-mouse = Click a line on the right, or drag it here. Then move and indent it with the buttons below, or drag it again. By keyboard, ↑ and ↓ choose a line, and Enter adds it.
arranging-by-touch = Tap a spare line to add it. Then indent and move it with the buttons below, or drag it by the dots at its right.
not-a-program = It cannot run yet. { $reason }
loop-so-far = So far: { $fault }
syntax-else-without-if = “{ $line }” must follow an if and its lines, and be level with that if.
syntax-empty-block = “{ $line }” needs a line indented under it.
syntax-uneven-indent = “{ $line }” is not level with the other lines of its block.
syntax-undeclared = “{ $line }” uses nr and nc. They must be declared above it, in its block or in one round it.
syntax-redeclared = “{ $line }” declares nr and nc where they are declared already.
syntax-unreachable = “{ $line }” comes straight after break, so it could never run, and Java refuses that.
line-is-dirty = Is the cell underneath dirty?
line-mark = Marks the cell underneath as cleaned.
line-count = Adds 1 to the count.
line-may-turn = { $wording ->
       *[revised] Otherwise, is any neighbour dirty?
        [classic] Otherwise, is there a side still to look at?
    }
line-turn = Turns left.
line-turn-right = Turns right.
line-turn-round = Turns round.
line-ahead = Sets (nr, nc) to the cell ahead.
line-behind = Sets (nr, nc) to the cell behind.
line-is-next-dirty = Is the cell (nr, nc) dirty?
line-is-next-not-dirty = Is the cell (nr, nc) a wall, or cleaned?
line-is-next-wall = Is the cell (nr, nc) a wall?
line-move = Moves the robot to the cell (nr, nc).
line-forget-turns = Starts counting the turns afresh.
line-count-turn = Counts one turn.
line-else = Runs when the if that it is level with does not hold.
line-break = Ends the loop.
add-line-hint = Add this line under the chosen one
outdent-line-hint = Indent the line less
indent-line-hint = Indent the line more
raise-line-hint = Move the line up
lower-line-hint = Move the line down
remove-line-hint = Take the line out
line-hint = Hint
line-hint-hint = Put the next line of the usual solution in its place
key-choose-line = Choose a line
key-add-line = Add it, take it out
key-move-line = Move it
key-indent-line = Indent it
