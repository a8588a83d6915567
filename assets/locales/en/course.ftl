mode-course = Learn
mode-course-hint = Learn the problem by small tasks, build its loop, and then write the program
course-title = From the problem to your own code
course-about = About 30 minutes, with nothing to type until the last step. Nothing is locked.
course-done = You have finished the course. Any step can be taken again.
chapter-rules = The problem and its rules
chapter-surprises = Where people go wrong
chapter-loop = Build the loop
chapter-program = Your own program
program-chapter-about = Start from a file that reads the input. Check then judges your program, and shows where its robot goes wrong.
room-put-back = The room is as it was. Each try moves just one wall.
start-course = Start the course
continue-course = Resume ({ $done }/{ $of } done)
reset-course = Reset progress
reset-course-title = Reset your progress?
reset-course-text = Every step will be marked as not done.
all-steps = All steps
next-step = Next step
skip-step = Skip
key-answer = Predict, move a wall
the-rules = The rules
the-rules-title = The rules
the-rules-about = The robot goes round this chart until it stops, and applies one rule each time.
question-of = Move { $at } of { $of }: what does it do?
right-so-far = Correct. Now the next move.
robot-a = Robot A
robot-b = Robot B
a-is-wrong = A is wrong
b-is-wrong = B is wrong
play-them-first = Press Play, and watch until they differ.
pick-a-wall = Drag one of the walls with a handle onto the floor, or press it.
put-the-wall = Now press the floor cell where it should go.
cleans-only = That way it cleans { $count } of { $floor }.
wall-from-elsewhere = Filling (1, 1) is a good idea. Try taking the wall from somewhere else.
save-starter = Save a starter file…
save-starter-title = Save the starter file
copy-starter = Copy the starter
go-to-check = Go to Check
starter-copied = The starter is on the clipboard. Paste it into your editor.
starter-not-saved = Nothing was saved. If no dialog appeared, copy the starter instead.
lesson-problem = Watch the robot
lesson-write-it = Write it
lesson-problem-task = This robot vacuums by five rules, and the problem asks how many cells it cleans. Grey floor is dirty, and furniture counts as wall. Watch how it decides.
lesson-write-it-task = Save the starter file, which reads the input and lists the rules. Open it in any text editor, and write the loop from memory. A variable that you add, such as turns, needs its first value before the loop. Then press Run in Check, which shows where your robot goes wrong. This step is done when Check accepts your program.

lesson-sample-1-task = The robot cleans its own cell, then looks for a dirty neighbour. With none it backs up, and with a wall behind, it stops. What does it do here?
lesson-sample-1-clue = Is there any cell that it could enter?
lesson-sample-1-moral = With nothing to clean and a wall behind, it stops. The answer is the number of cells cleaned: 1.

lesson-turning-left-task = The robot always looks to its own left first. Its arrow points ahead. Where does it go, three times over?
lesson-turning-left-clue = Its own left may not be the screen's.
lesson-turning-left-moral = It turns to its own left before it moves: from north to west, then south, then east.

lesson-full-spin-task = If the left is no good, it turns left again, and again. Predict four moves along this corridor.
lesson-full-spin-clue = It tries left, behind, right, and only then ahead.
lesson-full-spin-moral = { $wording ->
       *[revised] With no dirty neighbour it does not turn at all, and backs up facing as it was.
        [classic] Four turns bring it back to its old heading, and then it backs up without turning round.
    }

lesson-backing-up-task = Clean floor is not a wall. Predict five moves, and see how it gets to the other end.
lesson-backing-up-clue = After each step back, it looks all round again.
lesson-backing-up-moral = It backs over clean floor without counting it again, and looks all round after each step.

lesson-wall-behind-task = One of these robots has misread a rule. Play them both, and say which. Furniture counts as wall.
lesson-wall-behind-clue = Watch the very last move. What should a wall behind do?
lesson-wall-behind-moral = A backs into the wall. A wall behind is the one thing that ends a run.

lesson-left-dirty-task = The robot cleans these cells in the order shown, and stops with half the floor dirty. Move one wall so that it cleans every cell.
lesson-left-dirty-clue = In the room as it first was, the robot enters the dead end at (1, 1), backs out, and has a wall behind it. Could you fill that dead end in?
lesson-left-dirty-moral = It backs up only in a straight line and never retraces its path. So a program that counts every cell that can be reached is wrong.

lesson-sample-2-task = There are 59 cells of floor, but the answer is 57. The robot is about to pass by the two that it never cleans. Predict five moves.
lesson-sample-2-clue = Left means its own left, and not the screen's.
lesson-sample-2-moral = It passed (4, 8) and (6, 6) because another dirty cell came sooner in its order of looking. It never goes in search of them.


lesson-spiral-task = Both robots draw a spiral, but one makes a very common mistake. Play them. Which is wrong?
lesson-spiral-clue = Both start facing north. Which way is their left?
lesson-spiral-moral = B turns right. Facing north, the left is west, so the right spiral runs against the clock.

lesson-problem-moral = It cleaned { $cells } cells, so the answer is { $cells }. One cell stays dirty. Next, you predict its moves.
act-play = Play
act-pause = Pause
act-again = Watch again
read-the-problem = Read the problem
last-step-done = This step is done. You could write it again in another language.
ending-title = You have solved the problem
ending-what-you-did = Your own program gave the right answer in every room that was tried, and not only in the samples.
ending-what-next = The same tools serve most problems about a grid: tables for the directions, one rule each time round the loop, and a look at the first wrong move.
ending-steps = You have done { $done } of the { $of } steps.
ending-watch = Watch my robot
ending-puzzles = On to the puzzles
