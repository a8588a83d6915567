lesson-sample-1 = Sample 1
lesson-sample-1-note = The problem's first sample: one cell. The robot cleans it, finds nothing else, and cannot back up.
lesson-turning-left = Left comes first
lesson-turning-left-note = The cell ahead is dirty, yet the robot goes left. Watch its first three moves: all are left turns.
lesson-full-spin = The full spin
lesson-full-spin-note = Straight ahead is the last side tried. At the dead end, four classic turns leave it facing as before.
lesson-backing-up = Backing over clean floor
lesson-backing-up-note = Clean floor is not a wall. The robot backs over it, counts nothing twice, and finds more to clean.
lesson-wall-behind = A wall behind
lesson-wall-behind-note = Backing up goes in a straight line. At the corner there is a wall behind, and that alone ends the run.
lesson-left-dirty = Floor left dirty
lesson-left-dirty-note = Backing up is not backtracking. Every cell can be reached, yet the robot stops with half still dirty.
lesson-sample-2 = Sample 2
lesson-sample-2-note = The problem's second sample. There are 59 floor cells: why is the answer 57?
lesson-heading-matters = The heading matters
lesson-heading-matters-note = Turn the robot in Edit: the four headings give four different answers. Both samples face north.
lesson-spiral = A spiral
lesson-spiral-note = No rule mentions a spiral, yet in an empty room looking left first draws one.
lesson-showpiece = The great hall
lesson-showpiece-note = 50 × 50, the problem's largest size. Speed up, and see five rules clean over 2,000 cells.

fate-wall = { $cell } is a wall.
fate-cleaned = { $cell } is number { $order } in the cleaning order, at tick { $tick }.
fate-walled-off = { $cell } is missed: it is walled off from the start.
fate-passed-by = { $cell } is missed: at tick { $tick } the robot was next to it, on { $from }, but went { $went }.
fate-never-near = { $cell } is missed: it can be reached, but the robot never comes next to it.

it-advances = It moves { $to }, onto { $cell }.
it-backs-up = It backs up onto { $cell }.
it-stops = It stops.
oversight-wall = { $cell } is a wall, and the robot never enters one.
oversight-clean = { $cell } is already clean, and the robot only advances onto dirty floor.
oversight-by-backing-up = The right cell, but { $cell } is clean, so the robot backs onto it without turning round.
oversight-by-turning = The right cell, but { $cell } is dirty, so the robot turns round and advances onto it.
oversight-still-dirty = { $cell } is still dirty. The robot backs up or stops only when no neighbour is.
oversight-wall-behind = { $cell } behind is a wall, so the robot cannot back up.
oversight-floor-behind = { $cell } behind is floor. Clean floor is no wall, so the robot does not stop yet.
oversight-order = { $cell } is dirty, but the robot looks { $place ->
        [0] left first.
        [1] behind sooner: left, behind, right, ahead.
       *[2] right sooner: left, behind, right, ahead.
    }

correct-robot = Correct robot
your-program = Your program
run-going = cleaning
run-stopped = stopped
run-loops = loops for ever
together-so-far = So far the two robots agree.
never-part = In this room the two robots agree on every move.
same-answer = In this room the answers still come out the same.
deed-starts = starts on { $cell } facing { $to }
deed-advances = moves { $to } onto { $cell }
deed-backs-up = backs onto { $cell } facing { $to }
deed-stops = stops
deed-stays = stays where it is for ever
part-in-path = { $number ->
        [0] From the outset,
       *[other] On move { $number }
    } the correct robot { $right }, but the other { $wrong }.
part-in-heading = { $number ->
        [0] At the start
       *[other] After move { $number }
    } both are on { $cell }, but the correct robot faces { $right } and the other faces { $wrong }.
part-in-count = On move { $number } both reach the same cell, but the correct count is { $right } and the other's is { $wrong }.
