lesson-sample-1 = Sample 1
lesson-sample-1-note = The problem's first sample: one cell. The robot cleans it, finds nothing else, and cannot back up.
lesson-sample-1-caption = One cell. It cleans, looks all the way round, and stops.
lesson-turning-left = Left comes first
lesson-turning-left-note = The cell ahead is dirty, yet the robot goes left. Watch its first three moves: all are left turns.
lesson-turning-left-caption = The way ahead is dirty, yet it always looks left first.
lesson-full-spin = The full spin
lesson-full-spin-note = Straight ahead is the last side tried. At the dead end, four classic turns leave it facing as before.
lesson-full-spin-caption = Straight ahead is the last side that it tries.
lesson-backing-up = Backing over clean floor
lesson-backing-up-note = Clean floor is not a wall. The robot backs over it, counts nothing twice, and finds more to clean.
lesson-backing-up-caption = With nothing beside it to clean, it backs up and looks again.
lesson-wall-behind = A wall behind
lesson-wall-behind-note = Backing up goes in a straight line. At the corner there is a wall behind, and that alone ends the run.
lesson-wall-behind-caption = Only a wall behind it can end the run.
lesson-left-dirty = Floor left dirty
lesson-left-dirty-note = Backing up does not retrace the path. Every cell can be reached, yet the robot stops with half still dirty.
lesson-left-dirty-caption = It could reach every cell. It will clean only half.
lesson-sample-2 = Sample 2
lesson-sample-2-note = Furniture counts as wall. There are 59 floor cells: why is the answer 57?
lesson-sample-2-caption = There are 59 cells of floor. Will it find them all?
lesson-heading-matters = The heading matters
lesson-heading-matters-note = Edit the room, and press the robot to turn it: the four headings give four different answers. Both samples face north.
lesson-heading-matters-caption = Start it facing another way, and the answer changes.
lesson-explainer = How it decides
lesson-explainer-note = A short run that uses every rule. The robot backs up, finds dirt again, and leaves one cell dirty.
lesson-explainer-caption = All five rules, in one small room.
lesson-small-spiral = A small spiral
lesson-small-spiral-note = In an empty room, looking left first draws a spiral that runs against the clock.
lesson-small-spiral-caption = Looking left first draws a spiral.
lesson-spiral = A spiral
lesson-spiral-note = No rule mentions a spiral, yet in an empty room looking left first draws one.
lesson-spiral-caption = No rule mentions one. Looking left first draws it.
lesson-showpiece = The great hall
lesson-showpiece-note = 50 × 50, the problem's largest size. Speed up, and see five rules clean over 2,000 cells.
lesson-showpiece-caption = 50 × 50, and still only five rules.

fate-wall = { $cell } is a wall.
fate-cleaned = { $cell } is number { $order } in the cleaning order, at tick { $tick }.
fate-walled-off = { $cell } is missed: it is walled off from the start.
fate-passed-by = { $cell } is missed: at tick { $tick } the robot was next to it, on { $from }, but went { $went }.
fate-never-near = { $cell } is missed: it can be reached, but the robot never comes next to it.
decision = On { $from }, facing { $facing }, the robot looks left, behind, right, then ahead. { $chosen } is dirty and comes { $chosen_place ->
        [1] first
        [2] second
       *[3] third
    }, so it goes there. { $missed } would have come { $missed_place ->
        [2] second
        [3] third
       *[4] fourth
    }, and is never chosen later.
no-floor-stays = Here every cell came up in its turn, though the rules do not promise that.
floor-stays-walled-off = The rest of the floor stays dirty because walls cut it off from the start.
floor-stays-passed-by = Floor stays dirty because the robot sees only its four neighbours, and never goes in search of what it passed.

it-advances = It moves { $to }, onto { $cell }.
it-backs-up = It backs up onto { $cell }.
it-stops = It stops.
account-start = On { $cell } it was facing { $facing }.
account-look = { $place ->
        [0] On its left,
        [1] Behind it,
        [2] On its right,
       *[3] Ahead,
    } { $cell } was { $found ->
        [wall] a wall.
        [dirty] dirty.
       *[clean] clean.
    }
account-advances = So it turned that way and moved.
account-backs-up = With nothing to clean and floor behind, it backed up.
account-stops = With nothing to clean and a wall behind, it stopped.
oversight-wall = { $cell } is a wall, and the robot never enters one.
oversight-clean = { $cell } is already clean, and the robot only advances onto dirty floor.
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
its-mistake = Its mistake: { $does }
its-changes = Its changes: { $does }
deed-starts = starts on { $cell } facing { $to }
deed-advances = moves { $to } onto { $cell }
deed-backs-up = backs onto { $cell } facing { $to }
deed-stops = stops
deed-stays = stays where it is for ever
part-in-path = { $number ->
        [0] From the outset,
       *[other] On move { $number }
    } the correct robot { $right }, but { $whose ->
        [own] yours
       *[other] the other
    } { $wrong }.
part-in-heading = { $number ->
        [0] At the start
       *[other] After move { $number }
    } both are on { $cell }, but the correct robot faces { $right } and yours faces { $wrong }.
part-in-count = On move { $number } both reach the same cell, but the correct count is { $right } and { $whose ->
        [own] yours
       *[other] the other's
    } is { $wrong }.
