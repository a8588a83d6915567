lesson-build-tables = The direction tables
lesson-build-tables-task = Now the code. The robot is in row r and column c, facing d. Rows count down from the top, so north is r − 1. Columns count from the left, so east is c + 1. The lists DR and DC hold, for each d, what one step adds to r and c.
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
lesson-build-whole = The whole loop
lesson-build-whole-task = Now every blank at once. As you go, read how the loop is shaped: clean, or else turn and look, or else back up or stop. You will soon write it yourself.
lesson-build-whole-moral = That is a whole solution. The loop applies one rule each time round, and break ends it.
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
line-is-innocent = There is nothing wrong with line { $line }. Which cell did the robot look at last, and which should it have?

cleans-for-ever = Your robot cleans { $cell } over and over for ever, and counts it each time.
spins-for-ever = Your robot never leaves { $cell }: it spins there for ever.
counts-twice = Your robot counts { $cell } twice.
drives-into-wall = Your robot drives into the wall at { $cell }.
goes-diagonally = Your robot goes diagonally, from { $from } to { $to }.
gives-up-on = Your robot acts as if there were nothing to clean, while { $cell } beside it is still dirty.
ends-wrong = The program prints { $count }, and the answer is { $answer }.
ends-right-by-luck = In this room it still prints the right answer, { $count }, by luck.
ends-never = The program never stops.
ends-outside-room = The program goes on to read room[{ $row }][{ $col }], which is outside the room.
ends-outside-table = The program comes to d = { $d }, and DR[{ $d }] is outside the table.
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
