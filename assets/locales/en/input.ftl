at-line = line { $line }: { $cause }

no-room = no room was found.
no-room-fix = A room is a line "N M", a line "r c d", and then N rows of M zeros and ones.
binary = this is a binary file, not text.
binary-fix = Save the room as plain text in UTF-8, or copy its numbers and paste them.
too-long = the input is over the limit of { $mib } MiB.
too-long-fix = Even the largest room takes far less. Check that this is the right input.
link-too-long = The link is longer than the { $most } characters that a link can have.
link-is-cut = The end of the link is missing.
link-is-newer = The link was made by a newer robovac, in a form that this one cannot read.
link-is-newer-fix = Update robovac, or ask for the room as text.
link-room-damaged = The room in the link is damaged: some of its letters are missing or changed.
link-puzzle-too-large = The link asks for a puzzle, but a puzzle's room is at most { $most } × { $most }.
link-puzzle-too-large-fix = Use a smaller room, or take the puzzle part out of the link.
link-key-damaged = The link is damaged at “{ $part }”. Its parts should follow a #, as in #room=spiral&tick=3.
link-tick-is-no-number = The link's tick is “{ $value }”, but it must be the number of a tick, such as 0 or 111.
link-value-unknown = The link's { $key } is “{ $value }”, which this robovac does not know.
link-fix = Check that the whole link was copied, or ask for it again.
stray-lines = over { $most } lines of numbers up to here belong to no room.
stray-lines-fix = Check that this is the right input, or copy the room out of it.
too-large = a side of { $side } is over the limit of { $most }.
too-large-fix = N and M can each be at most { $most }.
zero-size = a room cannot have 0 rows or 0 columns.
zero-size-fix = The first line holds N, the number of rows, and M, the number of columns.
negative = this number is negative.
negative-fix = Sizes, rows, columns and headings are all 0 or more.
overflow = this number is far too large.
overflow-fix = A space between two numbers may be missing.
no-header = this is a { $rows } × { $cols } grid without its two header lines.
no-header-fix = Put "{ $rows } { $cols }" above it, and under that "r c d": the robot's row, column and heading.
unreadable = this looks like part of a room, but no header that can be read comes before it.
unreadable-fix = Put "N M" and "r c d" on lines of their own, and then each row on a line with nothing else.
no-size-line = the line with the room's size is missing before this one.
no-size-line-fix = A room begins with "N M" and "r c d", and each of its N rows has M cells.
no-start-line = the robot's start is missing here.
no-start-line-fix = The line after "N M" holds three numbers, "r c d": row, column and heading.
bad-size-line = a room should begin here with 2 numbers, not { $found }.
bad-size-line-fix = Write "N M" on one line and "r c d" on the next.
label-order = these labels are out of order: the order is N M, and then r c d.
label-order-fix = Numbers are read by their place, not their label. Put rows before columns, and the heading last.
row-length = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, not { $expected }.
row-length-fix = Give every row { $expected } cells, or correct M in the room's first line.
too-few-rows = the room has { $found } { $found ->
        [one] row
       *[other] rows
    }, not { $expected }.
too-few-rows-fix = Add the missing rows, or correct N. Check too that the line "r c d" is there.
extra-row = this is a row too many: N is { $expected }.
extra-row-fix = Remove the row, or correct N. If it is an answer, put a label such as "Answer:" before it.
size-exchanged = N and M look exchanged: the grid has { $cols } rows of { $rows } cells.
size-exchanged-fix = Rows come first. Write "{ $cols } { $rows }".
number-count = a { $rows } × { $cols } room takes { $expected } numbers, but there are { $found }.
number-count-fix = Put each row on a line of its own, and the fault will show.
bad-cell = "{ $text }" is not a cell.
bad-cell-fix = Write 0 for floor and 1 for a wall. Put # before a note, and take any code off the row.
cleaned-cell = a 2 looks like a cleaned cell, in a grid printed after a run.
cleaned-cell-fix = Use the original input, or change every 2 back to 0.
start-outside = the start is outside the grid.
start-outside-fix = Counting starts at 0, so r is 0 to { $row } and c is 0 to { $col }.
start-on-wall = the start, { $cell }, is a wall.
start-on-wall-fix = Start on a 0. The row comes first, and counting starts at 0.
bad-heading = d must be 0 to 3, not { $d }.
bad-heading-fix = Write 0 for north, 1 for east, 2 for south or 3 for west.

unusual-size = { $rows } × { $cols } is outside the original problem's sizes, 3 to 50.
open-border = The border is not all wall; beyond the grid counts as wall.

cannot-read = Cannot read { $name }: { $reason }.
no-such-room-fix = Check the path. The built-in rooms are { $names }.
folder-is-no-room-fix = Name a room's file in it. To check the programs in a folder, run robovac check with that folder.
cannot-write = Cannot write { $name }: { $reason }.
cannot-write-fix = Any file that was there is unchanged. Close it if another program has it open, or try another place.
io-not-found = there is no such file or folder
io-denied = permission was denied
io-full = the disk is full
io-too-large = the file would be larger than is allowed
io-folder = it is a folder
io-not-folder = part of the path is not a folder
