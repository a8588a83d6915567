wrong-ending = The name "{ $name }" must end in .{ $ending }, so nothing was written.
worksheets-saved = Saved { $count ->
    [one] one sheet and its key
   *[other] { $count } sheets and their key
    } in { $name }. For the same again, add --seed { $seed }.
level-turning = Level 1: { $least } to { $most } moves a room. Turning alone gives the answer.
level-backing-up = Level 2: { $least } to { $most } moves a room. It needs turning and backing up.
level-left-dirty = Level 3: { $least } to { $most } moves a room. It needs turning and backing up, and some floor stays dirty.
level-mixed = Mixed: { $least } to { $most } moves a room. It needs turning and backing up, and in most rooms some floor stays dirty.
sheet-number = Sheet { $number }
sheet-name = Name
sheet-example = Example
sheet-example-how = The robot looks left first, so it goes to 2. With nothing to clean there, it backs up to 1 (dashed line), and goes on to 3, 4 and 5. It then backs up to 4, has a wall behind it, and stops. The cell above 1 stays dirty, so the answer is 5, not 6.
sheet-task = Follow the robot. Number the cells in the order that it cleans them, and write how many it has cleaned when it stops.
sheet-legend = Grey is wall, and all the white floor starts dirty. The arrow is the robot, and its cell is number 1.
sheet-terms = Left and behind are the robot's own. A cleaned cell is not a wall, and no cell counts twice.
sheet-start = from { $cell }, facing { $heading }
sheet-answer = Cells cleaned:
key-title = Key
key-how = A dashed line is a move backwards. Under each room are wrong answers, each with the misreadings that would give it. A slip of the pencil can give the same number, so look at the numbering too.
key-again = For these sheets again:
key-answer-is = Room { $number }: answer { $answer }, ends on { $cell }
key-no-end = no end
worksheets = Worksheets…
worksheets-title = Worksheets to print
worksheets-how = Each learner gets a page with three rooms of their own to trace by pencil, and the key follows. Open the saved page in a browser, and print it.
worksheets-pupils = Learners
worksheets-level = Level
worksheets-mixed = Mixed
save-worksheets = Save the worksheets
nothing-written = Nothing was saved. If no dialog appeared, use the command line: see robovac --help

class-title = How the class did
class-score = { $accepted } of { $of } accepted.
class-unchecked = { $count } could not be checked.
class-programs = Programs
learner-number = Learner { $number }
class-without-name = The class
hide-names = Hide learners' names
show-names = Show learners' names
hide-names-hint = Numbers the learners in a shuffled order. Saved files keep the names
saved-with-names = The saved files have the learners' names in them.
column-number = shown as
tally-title = What went wrong
tally-show = To show it:
wrong-without-diagnosis = A wrong answer that fits no known misreading
column-rooms = rooms
column-cut-short = cut short
choose-class = Check a class…
open-class = Choose the class's folder
no-class-chosen = No folder was chosen. If no dialog appeared, drop the folder on this window.
class-ready = { $count ->
    [one] One program was found.
   *[other] { $count } programs were found.
    } Nothing runs until you press Run.
class-too-large = { $name } holds { $count } programs, and the window lists at most { $most }. Choose a smaller folder, or use robovac check.
class-judging = Checking { $number } of { $of }…
class-searching = Finding the faulty lines…
class-idle = Click a program to open it.
back-to-class = Back to the class
close-class = Close the class
show-in-compare = Show it
show-in-compare-hint = Play this misreading beside the correct robot
save-class-table = Save the table (CSV)…
save-class-page = Save the reports (HTML)…
reports-with-fixes = Put the fixes in the reports

bare-way-out = { $key } brings back the controls.
