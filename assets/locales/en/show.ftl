demo = Demo
play-demo = Play the demo
end-demo = End the demo
demo-is = A robot vacuum with five rules
press-any-key = Your turn? Press any key, or tap
demo-keys = Esc ends the demo.
demo-of-program = { $name } is a program, and the demo plays rooms. To check it, leave out “demo”.
full-app = Full app
demo-will-resume = Left alone for a minute, the demo resumes. To stop that, choose “End the demo” in the View menu.
demo-has-ended = The demo will not resume.

brief-clean = Dirt here: clean it
brief-advance = Dirt on its left: turn left, move there
brief-turn = No dirt on its left: turn left, look again
brief-back-up = No dirt in four looks: back up one cell
brief-stop = No dirt, and a wall behind: stop
tell-cleans = It cleans the cell it is on.
tell-looks-left = It looks to its own left.
tell-advances = Dirty? It turns left and moves there.
tell-advances-and-cleans = Dirt on its left: it turns, moves and cleans.
tell-turns = No dirt there? It turns left and looks again.
tell-looks-afresh = After any move, its four looks start afresh.
tell-backs-up = Four looks, no dirt: it backs up one cell, without turning.
tell-stops = Four looks, no dirt, and a wall behind: it stops.
key-to-looks = The numbers count its looks.
key-to-dashes = Pink dashes show where it backed up.
furniture-is-wall = Grey floor is dirty, and pale floor is clean. Furniture counts as wall.
grey-is-dirty = Grey floor is dirty, and pale floor is clean.

home-living-room = A studio flat
home-flat = A whole home
home-hall = A banquet hall
home-maze = A maze
home-pinwheel = A pinwheel
home-explainer = How it decides
wager-how-many = How many cells will it clean?
wager-everything = Will it clean everything?
wager-coin = Will it find the coin?
wager-stop = Where will it stop?
    A, B or C?
cleaned-cells = { $cells } cells.
cleaned-cells-remark = It sees only its neighbours, so floor can stay dirty.
won-everything = Yes! Spotless.
won-everything-remark = It had no map and no plan.
lost-everything = No!
lost-everything-remark = { $cells ->
    [one] It missed one cell.
   *[other] It missed { $cells } cells.
    } It sees only what is beside it.
lost-walled-off-remark = Walls shut it out of the rest.
won-coin = Yes! Found it.
won-coin-remark = It cleaned { $cells } cells to get there.
lost-coin = No. So close!
lost-coin-remark = It came right up to it, and turned away.
stopped-on = At { $place }!
stopped-on-remark = No dirt beside it, and a wall behind.
wager-race = Which cleans more,
    A or B?
race-won = { $robot } does!
race-remark = { $more } cells to { $fewer }, and only one rule differs.
race-title = Two robots, one rule apart
race-correct = Follows the five rules
race-rival = One rule changed: { $change }
race-parting = Here they part: one rule sends them different ways.
