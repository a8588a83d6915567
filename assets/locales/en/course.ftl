mode-course = Course
mode-course-hint = Learn the rules by small tasks, and then write the program
course-title = From the rules to your own code
course-about = Ten small tasks in about 15 minutes, and then your own program
course-done = You have finished the course. Once Check accepts your program, you have solved the problem.
step-done = Done!
room-put-back = The room is as it was. Each try moves just one wall.
start-course = Start the course
continue-course = Resume ({ $done }/{ $of } done)
reset-course = Reset progress
reset-course-title = Reset your progress?
reset-course-text = Every step will be marked as not done.
all-steps = All steps
next-step = Next step
skip-step = Skip
key-answer = Predict a move
the-rules = The rules
the-rules-title = The rules
starter-needs-desktop = Check runs only in the desktop app. Here, you can compare your program with the live code in Watch.
the-rules-about = At each tick the robot applies the one rule that fits, until it stops. The answer is the number of cells that it cleans.
question-of = Question { $at } of { $of }
right-so-far = Correct. What does it do next?
robot-a = Robot A
robot-b = Robot B
a-is-wrong = A is wrong
b-is-wrong = B is wrong
pick-a-wall = Press one of the framed walls to pick it up.
put-the-wall = Now press the floor cell where it should go.
cells-found = Found so far: { $count }
speed-keys = Press play, and + to speed it up.
cleans-only = That way it cleans { $count } of { $floor }.
write-it = Write it
save-starter = Save a starter file…
save-starter-title = Save the starter file
copy-starter = Copy the starter
go-to-check = Go to Check
starter-copied = The starter is on the clipboard. Paste it into your editor.
starter-not-saved = Nothing was saved. If no dialog appeared, copy the starter instead.
lesson-write-it-task = The starter reads the room and lists the rules in comments. Finish it in your own editor, and Check will show you where your robot goes wrong.

lesson-sample-1-task = The robot cleans its own cell, then looks for a dirty neighbour. With none it backs up, and with a wall (blue) behind, it stops. What does it do here?
lesson-sample-1-clue = Is there any cell that it could enter?
lesson-sample-1-moral = With nothing to clean and a wall behind, it stops. The answer is the number of cells cleaned: 1.

lesson-turning-left-task = The robot always looks to its own left first. Its eyes are its front. Where does it go, three times over?
lesson-turning-left-clue = Its own left may not be the screen's.
lesson-turning-left-moral = It turns before it moves. In code its heading is d, from 0 to 3 for north, east, south and west, so left is (d + 3) % 4.

lesson-full-spin-task = If the left is no good, it turns left again, and again. Predict four moves along this corridor.
lesson-full-spin-clue = It tries left, behind, right, and only then ahead.
lesson-full-spin-moral = Four turns bring it back to its old heading, and then it backs up without turning round.

lesson-backing-up-task = Clean floor is not a wall. Predict five moves, and see how it gets to the other end.
lesson-backing-up-clue = After each step back, it looks all round again.
lesson-backing-up-moral = It backs over clean floor without counting it again. The input has 0 for floor and 1 for a wall, so code marks a cleaned cell with a third value.

lesson-wall-behind-task = One of these robots has misread a rule. Play them both, and say which.
lesson-wall-behind-clue = Watch the very last move. What should a wall behind do?
lesson-wall-behind-moral = A backs into the wall. A wall behind is the one thing that ends a run.

lesson-left-dirty-task = Here it stops with half the floor dirty, though it could reach it all. Move one wall so that it cleans every cell.
lesson-left-dirty-clue = The dead end at (1, 1) leaves it facing north, so it cannot back out to the east. Could you fill that in?
lesson-left-dirty-moral = It backs up only in a straight line and never retraces its path. A search such as DFS, which reaches every cell, gives a wrong answer.

lesson-sample-2-task = There are 59 cells of floor, but the answer is 57. Click the two cells that stay dirty. You may play the run first.
lesson-sample-2-clue = Play it, and watch for a dirty cell that the robot leaves behind.
lesson-sample-2-moral = Each time it stood beside them, another dirty cell came sooner in its order of looking.

lesson-heading-matters-task = Facing north, it cleans 9 of these 11 cells. Turn the robot until the answer changes to 11.
lesson-heading-matters-clue = Turn it again.
lesson-heading-matters-moral = The four headings give four answers. Both samples face north, so a program that ignores d passes them.

lesson-spiral-task = Both robots draw a spiral, but one has a very common bug. Play them. Which is wrong?
lesson-spiral-clue = Both start facing north. Which way is their left?
lesson-spiral-moral = B turns right, with (d + 1) % 4. The numbers of d run clockwise, so left is (d + 3) % 4.

lesson-showpiece-task = This is the largest room that the problem allows. Play it to the end, as fast as you like.
lesson-showpiece-moral = It applied 7,411 rules, which is nothing to a computer. Following them one by one is fast enough.
