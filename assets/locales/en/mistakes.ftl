label-thought = You may have thought
label-rule = The rule says
label-code = Look for
answer-loops = loops
answer-undefined = undefined
rules-changed = { $count } rules changed
changed-answer = { $name }: { $count }, where the problem's answer is { $right }.
changed-answer-is-same = { $name }: the same answer in this room, { $right }.
changed-never-stops = { $name }: it never stops. The problem's answer is { $right }.
part-start = Where does it start?
part-looking = Which way does it look?
part-turn-count = When do its turns start again?
part-reversing = How does it back up?
part-count = What does it count?
part-stop = When does it stop?
correct-start = Starts on (r, c), facing d
correct-looking = Turns left
correct-turn-count = After every move
correct-reversing = Backs up one cell
correct-count = Counts each cell once
correct-stop = Stops at a wall behind
is-the-rule = the problem's rule
changed-is-classic = A changed robot follows the classic wording, in which each look is a tick.

never-reverses = Never backs up
never-reverses-does = It stops as soon as no neighbour is dirty, even with floor behind it.
never-reverses-thought = A cleaned cell is blocked, like a wall.
never-reverses-rule = Only a real wall stops the robot. It backs over cleaned floor, and goes on from there.
never-reverses-code = Cleaned cells marked with 1, or a test of the cell behind that asks "== 0" where it should ask "!= 1".

reverses-twice = Backs up two cells
reverses-twice-does = It backs up two cells in one jump, even over a wall.
reverses-twice-thought = The 2 in (d + 2) % 4 is a distance, or I must first undo the step that I tried.
reverses-twice-rule = The robot backs up exactly one cell. The 2 only picks the opposite direction.
reverses-twice-code = A "2 * dr[d]", or the backward step applied once in the test and again in the move.

reverses-through-walls = Backs through walls
reverses-through-walls-does = It backs over walls too, and only the edge of the grid stops it.
reverses-through-walls-thought = The robot can back up as long as it stays inside the grid.
reverses-through-walls-rule = Any wall behind the robot ends the run, in the middle of the room too.
reverses-through-walls-code = A backward step that checks the bounds, but not whether the cell is 1.

turns-when-reversing = Turns when backing up
turns-when-reversing-does = After backing up it faces the way it moved, so its next reversal undoes this one.
turns-when-reversing-thought = To go backwards, the robot turns round and moves.
turns-when-reversing-rule = The robot keeps its heading while it backs up.
turns-when-reversing-code = "d = (d + 2) % 4", or the backward direction passed as d to a recursive call.

clockwise = Turns right
clockwise-does = It looks right, behind, left and ahead, in that order.
clockwise-thought = Turning means going on to the next d.
clockwise-rule = The robot turns left. The d numbers run clockwise, so left is (d + 3) % 4.
clockwise-code = "(d + 1) % 4", or direction arrays that are not in the order north, east, south, west.

looks-ahead-first = Looks ahead first
looks-ahead-first-does = It looks ahead before it turns: ahead, left, behind, right.
looks-ahead-first-thought = If the cell ahead is dirty, there is no need to turn.
looks-ahead-first-rule = The robot always turns before it advances, so ahead is the last side that it tries.
looks-ahead-first-code = A loop that tests the cell first and changes d afterwards.

fixed-order = Looks in a fixed order
fixed-order-does = It looks north, east, south and west, whichever way it faces.
fixed-order-thought = Any dirty neighbour will do, as in a grid search.
fixed-order-rule = The order depends on the heading: left, behind, right, ahead.
fixed-order-code = A loop over i from 0 to 3 that uses dr[i] and dc[i], where it should turn d.

flood-fill = Cleans all it can reach
flood-fill-does = It cleans all that it can reach, even floor that the rules leave dirty.
flood-fill-thought = Backing up is backtracking, so this is DFS or BFS.
flood-fill-rule = The robot backs up in a straight line and stops at a wall, even if floor is still dirty.
flood-fill-code = A recursive call with no "return" after it, or a queue of cells.

ignores-heading = Ignores the starting heading
ignores-heading-does = It always starts facing north.
ignores-heading-thought = The robot starts facing north, as it does in both samples.
ignores-heading-rule = The third number of the second line, d, is the starting heading.
ignores-heading-code = A d that is read but never used, set to 0, or hidden by another variable of the same name.

mirrored-heading = Mixes up east and west
mirrored-heading-does = It reads a starting d of 1 as west, and 3 as east.
mirrored-heading-thought = The d numbers run anticlockwise, the way the robot turns.
mirrored-heading-rule = 0 is north, 1 is east, 2 is south and 3 is west.
mirrored-heading-code = Direction arrays in the order north, west, south, east, used with the input's d as it is.

swaps-row-column = Swaps row and column
swaps-row-column-does = It starts at (c, r).
swaps-row-column-thought = The start is (x, y), with the column first.
swaps-row-column-rule = The start is (r, c): the row first, then the column.
swaps-row-column-code = Input read as "x, y" and then used as grid[y][x].

one-based = Numbers cells from 1
one-based-does = It starts at (r − 1, c − 1).
one-based-thought = Rows and columns count from 1, as in many other problems.
one-based-rule = They count from 0: the north-west corner is (0, 0).
one-based-code = "r - 1" and "c - 1" after the input, or a grid stored from index 1.

counts-revisits = Counts cells again
counts-revisits-does = It adds one to the count on every backward move.
counts-revisits-thought = Each cell that the robot lands on is one more cleaned.
counts-revisits-rule = Only a dirty cell is cleaned and counted. Backing over clean floor adds nothing.
counts-revisits-code = A "count += 1" that runs without testing that the cell is still dirty.

keeps-turn-count = Keeps its turn count
keeps-turn-count-does = It gives up with dirt beside it, as if the turns made before an advance still counted.
keeps-turn-count-thought = The count of turns starts again only after backing up.
keeps-turn-count-rule = The robot has four looks on every cell. The count starts again after each move, forward or back.
keeps-turn-count-code = A branch that advances, and has no "turns = 0" in it.
