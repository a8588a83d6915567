north = north
east = east
south = south
west = west
position = row { $row }, column { $col }
facing = facing { $heading } (d = { $d })
side-left = left
side-ahead = ahead
side-behind = behind

rule-1-if = The cell underneath is dirty:
rule-1-then = clean it.
rule-2a-if = Under 4 turns, and the left is dirty:
rule-2a-then = turn left and move onto it.
rule-2b-if = Under 4 turns, and the left is not dirty:
rule-2b-then = turn left and look again.
rule-2c-if = 4 turns made, and floor behind:
rule-2c-then = back up one cell, same heading.
rule-2d-if = 4 turns made, and a wall behind:
rule-2d-then = stop.
rule-2-1-if = No dirty neighbour, and floor behind:
rule-2-1-then = back up one cell, same heading.
rule-2-2-if = No dirty neighbour, and a wall behind:
rule-2-2-then = stop.
rule-3-1-if = One of the four neighbours is dirty:
rule-3-1-then = turn left.
rule-3-2-if = Just turned, and the cell ahead is dirty:
rule-3-2-then = move onto it.
rule-clean = Clean
rule-advance = Advance
rule-turn = Turn
rule-back-up = Back up
rule-stop = Stop
flow-dirty-here = Is this cell dirty?
flow-under-four-turns = Under 4 turns?
flow-dirty-left = Is the left dirty?
flow-dirty-neighbour = A dirty neighbour?
flow-dirty-ahead = Is it dirty ahead?
flow-wall-behind = A wall behind?
flow-yes = yes
flow-no = no
flow-turn-and-advance = Turn left, move
flow-turn = Turn left
flow-turns-forgotten = turns → 0
flow-turn-counted = turns + 1
flow-turns-kept = turns stay
flow-counted = count + 1
flow-counted-again = turns → 0, count + 1
flow-start = Start: { $pose }
flow-dirty-right = Is the right dirty?
flow-turn-right-and-advance = Turn right, move
flow-turn-right = Turn right
flow-advance-ahead = Move ahead
flow-dirty-by-compass = N, E, S, W: dirty?
flow-face-and-advance = Face it, move
flow-next-side = Next side
flow-anything-behind = Anything behind?
flow-never-back-up = Never reached
flow-wall-two-behind = A wall 2 cells back?
flow-back-up-two = Back up 2 cells
flow-edge-behind = Grid's edge behind?
flow-back-up-anyway = Back over walls
flow-back-up-turning = Back up, turn
flow-press-a-box = Press a box to change it.
flow-box-hint = Change this rule, or pause whenever it fires
flow-change-hint = Change this part of the rules
turns-made = Turns made: { $turns } of 4

why-start = The robot starts on { $cell }, facing { $to }, and nothing is clean yet.
why-clean = The cell underneath, { $cell }, was dirty, so the robot cleaned it.
why-turn-and-advance = It was facing { $from }, so its left was { $to }. { $cell } was dirty, so it turned and moved onto it.
why-turn = It was facing { $from }, so its left was { $to }. { $cell } is { $found ->
        [wall] a wall
       *[clean] already clean
    }, so it only turned ({ $turns } of 4).
why-turn-revised = A neighbour is dirty, so the robot turned from { $from } to { $to }, where { $cell } is { $found ->
        [wall] a wall
        [dirty] dirty
       *[clean] already clean
    } ({ $turns } of 4).
why-advance = After the turn, { $cell } ahead was dirty, so the robot moved { $to } onto it.
why-back-up = No side was dirty and { $cell } behind was floor, so the robot backed onto it, still facing { $to }.
why-stop = No side is dirty and { $cell } behind is a wall, so the robot stopped.
why-changed-advance = It looked at { $cell }, which was dirty, so it moved { $to } onto it.
why-changed-turn = It looked at { $cell }, which is { $found ->
        [wall] a wall
       *[clean] already clean
    }, so it stayed on its cell ({ $turns } of 4).
why-changed-back-up = Its count of turns had reached 4, so it backed onto { $cell }, and faces { $to }.
why-changed-loop = It has been here before, with nothing cleaned since, so it goes back and forth for ever.
why-changed-stop = Its count of turns had reached 4, and it could not back onto { $cell }, so it stopped.

sum-count = count
sum-left = left
sum-behind = behind

outcome = Stopped. The answer is { $answer }{ $missed ->
        [0] , with no floor missed.
        [one] , with 1 cell missed.
       *[other] , with { $missed } cells missed.
    }
cleaned-label = CLEANED
of-floor = of { $floor } floor { $floor ->
        [one] cell
       *[other] cells
    }
tick-of = tick { $at } / { $end }
move-of = move { $at } / { $end }
comment-tables = d = 0, 1, 2, 3 is north, east, south, west
comment-cells = 0 is dirty, 1 is a wall, 2 is cleaned
comment-room = room[r][c] is 0 for dirty floor and 1 for a wall.
comment-headings = d is 0 for north, 1 for east, 2 for south and 3 for west.
comment-axes = North is r - 1, south is r + 1, west is c - 1 and east is c + 1.
comment-repeat = Write a loop here that applies these rules, and counts each cell that is cleaned:
comment-turns = The turns are counted from 0 again after every move, forward or back.
comment-sample = With this input, the program must print { $answer }:
