wrong-move-title = { $number ->
        [0] The start is wrong
       *[other] Move { $number } is the first wrong one
    }
moves-right-title = It fails this room, though its robot goes to the right cells
carries-on-title = It makes no wrong move, but carries on after its stop
does-not-stop-title = It makes no wrong move, but does not stop
crashes-title = It makes no wrong move before it crashes
never-starts-title = It crashes before its robot starts

should-start = The robot starts on { $cell }: the row comes first, and both count from 0.
should-advance = On { $cell }, facing { $facing }, the robot looks left first. { $looks ->
        [0] There, to the { $to }, { $target } is dirty
        [1] After one side with nothing to clean, it finds { $target } dirty, to the { $to }
        [2] After two sides with nothing to clean, it finds { $target } dirty, to the { $to }
       *[3] After three sides with nothing to clean, it finds { $target } dirty, to the { $to }
    }, so rule 2a moves onto it.
should-back-up = On { $cell }, facing { $facing }, no side is dirty and { $behind } behind is floor, so rule 2c backs onto it.
should-stop = On { $cell }, facing { $facing }, no side is dirty and { $behind } behind is a wall, so rule 2d stops.

did-start = Your robot starts on { $cell } instead, from line { $line }.
did-move = Your robot moved to { $cell } instead, at line { $line }.
did-back = Your robot backed onto { $cell } instead, at line { $line }, and so faces the other way.
did-advance = Your robot turned and went forwards onto { $cell } instead, at line { $line }.
did-resume = In your program, the call on line { $line } returned instead, and its caller went on. Your robot is next seen on { $cell }.
did-stop = Your robot stopped instead, at line { $line }.
did-stay = Your robot stays on that cell instead. Each round gets as far as line { $line }.
did-crash = Your program crashed instead, at line { $line }.
did-not-stop = Your program goes on running instead.
decides-not-behind = Line { $line } looked at { $cell }, which is { $side ->
        [left] on its left
        [behind] behind it
        [right] on its right
        [ahead] ahead
       *[apart] not beside it
    }; the cell behind is { $behind }.
decides-out-of-order = Line { $line } came to { $cell }, which is { $side ->
        [left] on its left
        [behind] behind it
        [right] on its right
        [ahead] ahead
       *[apart] not beside it
    }, before { $target }.
decides-overlooked = Line { $line } looked elsewhere, and no line looked at { $cell } in this move.
decides-skipped = Line { $line } did not look at { $cell }, because { $outcome }.
decides-misjudged = Line { $line } looked at { $cell }, which is { $ground ->
        [wall] a wall
        [clean] cleaned floor
       *[dirty] dirty floor
    }, and { $outcome }.
decides-looked = Line { $line } had looked at { $cell }, which is { $ground ->
        [wall] a wall
        [clean] cleaned floor
       *[dirty] dirty floor
    }.
decides-put-elsewhere = Line { $looked } looked at the right cell, { $cell }, but line { $line } put the robot on another.
decides-stops-after-finding = Line { $looked } rightly found { $cell } dirty. The last test before the stop was on line { $line }.
decides-wrong-item = Line { $line } found { $place }, but { $cell } is { $ground ->
        [wall] a wall
        [clean] cleaned floor
       *[dirty] dirty floor
    }.
decides-text-item = Line { $line } found { $place }, which is text and not a number.
decides-leftover = { $variable } was already { $value } when this move began, and line { $line } tested it.
decides-carries-on = It printed on line { $printed }. Then the call on line { $line } returned, and its caller went on looking at cells.
condition-true = “{ $test }” was true{ $values }
condition-false = “{ $test }” was false{ $values }
stray-item = { $place } is out of range.
stray-item-of-list = { $place } is out of range, and line { $line } made { $list }.

heading-slip = Its heading was wrong already. After move { $number } the robot faces { $faces }, which is { $right } in the input, but { $variable } is { $value }, after line { $line }.
heading-not-set = Its heading was wrong already. After move { $number }, made on line { $line }, the robot faces { $faces }, which is { $right } in the input, but { $variable } is { $value }.
heading-never-changes = { $variable } never changes after line { $line }. It is still { $value } after move { $number }, when the robot faces { $faces }, which is { $right } in the input.
count-slip = Its count goes wrong { $number ->
        [0] on the first cell
       *[other] at move { $number }
    }: { $variable } is { $value } with { $right } { $right ->
        [one] cell
       *[other] cells
    } cleaned.
origin-sets = Line { $line } had set { $variable } = { $value }.
origin-first-count = Line { $line } gives the count its first value.
origin-unmarked-start = The start, { $cell }, is never marked as cleaned. That is missing before the robot sets off, next to line { $line }.
origin-another-start = The start, { $cell }, is never marked as cleaned: line { $line } marks another cell.
origin-early-exit = Line { $line } ends the whole program, so the print on line { $print } is never reached.
hang-repeats = { $count ->
        [one] Line { $lines } repeats
       *[other] Lines { $lines } repeat
    } without end.
hang-waits = It was waiting on line { $line } when its time ran out.
traced-differently = Traced, it failed in another way than when judged. That points to undefined behaviour, such as an index out of range or a variable with no value.

followed = Following your variables { $names }.
followed-padded = Following your variables { $names }. Its rows and columns are one higher than the room's.
variable-row = { $name } (row)
variable-col = { $name } (column)
variable-heading = { $name } (heading)
variable-count = { $name } (count)

note-starts = starts on { $cell }
note-moves = moves to { $cell }
note-backs-up = backs up to { $cell }
note-stops-on = stops on { $cell }
note-stops = stops here
note-stays = goes round again
note-crashes = crashes here
note-crashes-later = crashes here later on
note-sets = sets it
note-makes-grid = the grid is made here
note-resumes = is next seen on { $cell }
note-returns = returns, and its caller goes on
note-counts = can set the count
note-prints = prints
note-opens-a-file = opens a file
note-rejected = refused here
note-out-of-range = { $place } is out of range

untraced-no-recorder = Its lines were not followed: that takes a Python, Java, C or C++ file, given without “--”.
untraced-not-built = Its lines could not be followed, because a copy with robovac's recorder in it did not compile.
untraced-too-deep = It is nested too deeply to follow: its blocks or expressions go more than { $most } levels down.
untraced-no-robot = Its robot could not be found with confidence among its variables.
untraced-out-of-time = Its lines were not followed, because recording them ran out of time. If the computer is busy, check again.
untraced-too-long = It ran too many lines to be followed to the end, and made no wrong move in those that were.
untraced-runs-differently = Run again line by line, it did not fail in the same way, so no line is blamed. That points to undefined behaviour or chance: a missing return, an index out of range, or a variable with no value.

fact-prints-nothing = It prints nothing, in any room.
fact-writes-a-file = Line { $line } sends its output to a file, but a judge reads standard output.
fact-reads-a-file = Line { $line } opens a file.
fact-same-for-every-room = It prints the same for every room.
fact-right-but-no-exit = It printed the right answer, and then did not exit.
fact-wrong-and-no-exit = It printed an answer, and then did not exit.
fact-answers-repeatedly = It printed { $times } answers for one room, where a judge expects one.
fact-unsteady = It gave two answers for this room: { $first }, and { $second } when run again.
fact-extra-output = It also prints extra output, which a judge would refuse. Among that, its answer was taken to be { $answer }.
fact-extra-numbers = It also prints extra output, which a judge would refuse. The right number is among that, but it is not clear which is meant as the answer.
fact-expects-case-count = It reads a count of cases first, but the input has none: it is one room. With a line that says 1 put first, it gets sample 2 right.
fact-never-called = { $name }, on line { $line }, is never called, and no input is read. This judge runs a whole program: read the room, call it, and print the answer.
fact-no-main = There is no main. This judge runs a whole program, so write a main that reads the room and prints the answer.
fact-no-cpp-20 = It was compiled as { $standard }, because this compiler has no C++20. Judges do, so if the program uses C++20, check it with a newer compiler.
fact-crashed = It crashed on line { $line }.
fact-rejected = The first error is on line { $line }.
fact-odd-character = Line { $line } holds { $name }, as code copied from a blog often does. Type that line again.
fact-void-main = On line { $line }, main is void, but it must return int: a judge takes any exit code but 0 as an error. Write int main, and end it with return 0.
fact-missing-return = The compiler warns that a function can reach its end, on line { $line }, without returning a value. In C++ that can crash or hang, even if the value is never used. Add a return, or make the function void.
fact-exits-with-error = It exited with a code other than 0, which a judge takes as an error. Look at what main returns, and at any call of exit.
fact-windows-only = Line { $line } uses { $name }, which Visual Studio has but a judge's compiler does not.
use-standard-name = Use the standard one, such as scanf for scanf_s.
remove-header = Remove that line, and whatever needs it.
fact-needs-neighbour = Line { $line } needs { $name }, which is beside this file, but a judge gets one file only. Move that code into this one.
character-no-break-space = a no-break space ({ $code })
character-odd-space = a special space ({ $code })
character-invisible = an invisible character ({ $code })
character-curly-quote = a curly quotation mark ({ $code })
character-other = a character that is not allowed in code ({ $code })
