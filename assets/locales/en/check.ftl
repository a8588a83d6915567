not-a-sandbox = This is not a sandbox: the program runs with your own rights. Check only code that you trust.

verdict-AC = Accepted
verdict-WA = Wrong answer
verdict-RE = Runtime error
verdict-TLE = Time limit exceeded
verdict-OLE = Output limit exceeded
verdict-CE = Compile error
not-begun = Not begun
stage-compiling = Compiling
stage-judging = Judging
stage-retrying = A room ran out of time, so it gets one more try
stage-shrinking = Shrinking the room
stage-tracing = Following your robot
stage-searching = Searching for a fix

all-passed = It gave the right answer in all { $total } rooms that were tried.
some-passed = It passed { $passed } of the { $total } rooms that were run.
samples-pass = Both samples pass.
samples-fail = Both samples fail.
samples-hang = Neither sample finishes.
samples-differ = Sample 1 { $first ->
        [passes] passes
        [hangs] does not finish
       *[fails] fails
    }, and sample 2 { $second ->
        [passes] passes
        [hangs] does not finish
       *[fails] fails
    }.
cut-short-rooms = Judging was cut short to save waiting, before all { $rooms } rooms had their full time, so this count is not a score.
cut-short-time = Judging was cut short to save waiting: after the first time-out, rooms were given less time, so this count is not a score.
cut-short-cell = { $count } cut short
cut-short-footnote = Cut short: the program hung or failed slowly, so not every room had its full time. That count is not a score.
move-and-line = move { $number }, line { $line }
not-checked = Not checked
brief-line = line { $line }
brief-prints-nothing = prints nothing
brief-wrong-output = prints "{ $actual }" where the answer is { $expected }
brief-void-main = main must return int
brief-missing-return = a function ends without return
brief-expects-case-count = reads a count of cases
brief-never-called = { $name } is never called
brief-no-main = no main
brief-exits-with-error = exits with a code other than 0
brief-windows-only = { $name } is Visual Studio's own
brief-needs-neighbour = needs a second file, { $name }
brief-needs-a-second-file = needs a second file
brief-function-never-called = a function is never called
brief-wrong-output-unquoted = prints something other than the answer
brief-cannot-start = could not be started
brief-not-source = not a text file
brief-unknown-language = not a program in a known language
brief-no-program = no program
brief-only-others = no program, only { $names }
brief-missing-tool = { $tool } was not found
does-not-compile = It did not compile.
has-syntax-error = It has a syntax error, so it could not run.
is-the-starter = This is still the starter, with no code added. Write the loop that moves the robot, and check again.
and-more = (and more)

room-title = A room that it fails ({ $rows } × { $cols })
room-long-run = The correct run there takes { $ticks } ticks. The shorter runs do not fail like this, so the room is not shrunk.
room-best-so-far = This is the smallest found before the search ran out of tries or time.
drawing-key = (# wall, . floor, ^ > v < the robot and its heading)
ready-to-paste = As input, ready to paste:
label-expected = Expected
label-actual = Yours printed
label-ending = How it ended
label-stderr = The end of its standard error
label-cure = The cure
printed-nothing = (nothing)
printed-nothing-that-arrived = (no output had arrived when it ended)
end-exited = It exited with code { $code }.
end-signalled = It was ended by signal { $signal }.
end-memory-fault = It crashed on a bad memory access: an index out of range, endless recursion, or a missing return.
end-stack-overflow = It crashed when its stack was full: the recursion is endless or too deep.
end-division-by-zero = It crashed on a division by zero.
end-aborted = It was aborted: by an exception that nothing caught, a failed assertion, or a write outside an array.
end-illegal-instruction = It crashed on a trap that the compiler put in, often for a missing return.
end-missing-library = It could not start, because a DLL that it needs was not found.
end-timed-out = It was still running after { $seconds } { $seconds ->
        [one] second.
       *[other] seconds.
    }
end-too-much-output = It printed far too much, and was stopped.
end-too-much-memory = It ran out of memory, using more than { $mib } MiB.

python-attribute-error = AttributeError means that the name after a dot is not something that the value before the dot has.
python-eof-error = EOFError means that input() was called when there was no input left to read.
python-file-not-found-error = FileNotFoundError means that the program asked for a file or folder that does not exist.
python-import-error = ImportError means that an import could not load what it names.
python-indentation-error = IndentationError means that the spaces at the start of a line do not fit the block that it should be in.
python-index-error = IndexError means that a list, string or the like was asked for an item at a position that it does not have.
python-key-error = KeyError means that a dictionary or a set was asked for a key that it does not hold.
python-module-not-found-error = ModuleNotFoundError means that an import names a module that Python could not find.
python-name-error = NameError means that a name was used that is not defined at that point.
python-recursion-error = RecursionError means that calls were nested more deeply than Python's limit allows.
python-syntax-error = SyntaxError means that the code breaks Python's grammar, so Python cannot read it.
python-tab-error = TabError means that the indentation mixes tabs and spaces, so its depth is unclear.
python-type-error = TypeError means that an operation or a call got a kind of value, or a number of arguments, that it cannot take.
python-unbound-local-error = UnboundLocalError means that a function used a local variable before it had a value (assigning to a name anywhere in a function makes it local, unless it is declared global or nonlocal).
python-value-error = ValueError means that a value was of the right kind but could not be used, as with int("a"), or three items for two variables.
python-zero-division-error = ZeroDivisionError means that a number was divided by zero, with /, // or %.

diagnosis-title = Diagnosis: { $name }
also-title = And also: { $name }
fits-exactly = This predicts what your program did in every one of the { $of } rooms where it applies.
fits-in-part = This predicts what your program did in { $matched } of { $of } rooms, so something else is off too.
one-mirrored-table = One slip gives both this and the next: a direction table that runs north, west, south, east. It should run north, east, south, west.
in-part = { $name }, in part
no-diagnosis = No known mistake fits
no-diagnosis-advice = Follow the room above by hand, or watch the correct robot in it.
too-slow-advice = It may be too slow. Each tick should look at a few cells only: do not scan, copy or print the whole grid in the loop.

recursion-depth = Recursion too deep
recursion-depth-does = The short runs pass, but a long one nests more calls than the language allows.
recursion-depth-cure = Use a loop instead of recursion. In Python, sys.setrecursionlimit(10**6) also works.
extra-output = Extra output
extra-output-does = The right answer is in its output, but a judge accepts that one number and nothing more.
extra-output-cure = Print the number alone. Remove prompts and debugging output, or send them to standard error.
reads-a-file = Reads a local file
reads-a-file-does = It opens a file on your computer, but a judge gives the room on standard input.
reads-a-file-cure = Remove the line with open, freopen, FileInputStream or the like.
never-stops = Never stops
never-stops-does = It does not finish even sample 1.
never-stops-cure = Count the turns since the last move. After four, back up, or stop if there is a wall behind.

path-title = The path that it printed
path-is-right = Every move in it is right.
path-is-right-but-goes-on = Every move is right, but it does not stop after the last.
path-advice = To find its first wrong move, print its position at the top of the robot's loop and check again. Put your own variables for the row, the column and the heading in place of r, c and d:
diagnosis-is-hypothesis = The diagnosed robot is a hypothesis, drawn from answers alone.
warnings-title = The compiler's warnings
fix-title = { $count ->
        [one] Changing line { $lines } is enough
       *[other] Changing lines { $lines } is enough
    }
missing-line-title = { $count ->
        [one] Adding something after line { $lines } is enough
       *[other] Adding something after each of lines { $lines } is enough
    }
several-faults = There are { $count ->
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    } things to change.
first-fault = The first is on { $count ->
        [one] line { $lines }
       *[other] lines { $lines }
    }
first-fault-is-missing = The first is something missing after { $count ->
        [one] line { $lines }
       *[other] lines { $lines }
    }
all-faults-title = There are { $count } things to change, at lines { $lines }
logic-is-right-title = Its logic is right as it stands
fix-was-tested = A copy with a small change there passed all { $rooms } rooms that it was tried in.
chain-was-tested = A copy with all the changes passed the { $rooms } rooms that it was tried in. Mend this first one, and check again for the next.
fix-debugging = { $count ->
        [one] The output of line { $lines } was
       *[other] The output of lines { $lines } was
    } left out to make it pass. Remove that before you submit.
fix-recursion = It passed with the recursion limit raised. Put import sys and sys.setrecursionlimit(10**6) at the top.
no-fix-title = No small fix was found
no-fix = None of the small changes that robovac knows makes it pass, and nor did the likeliest sets of them.
no-fix-in-time-title = No fix was found in time
no-fix-in-time = The search was stopped with changes still to try.
no-fix-start-at = Start from line { $line }, where things were first seen to go wrong.
no-fix-start-at-lead = Start from line { $line }, where a change helped most, though it was not enough.
no-fix-start-at-warning = Start from line { $line }, which the compiler warns of.
not-searched-title = No fix could be searched for
not-searched-uses = Your program uses “{ $name }”. Take that out and check again. The search runs changed copies of your program, and so allows only what is known to compute, read the input and print.
not-searched-too-long = The program is too long for that. Take out what the answer does not need, and check again.
not-searched-too-deep = The program is nested too deeply for that.
not-searched-not-run = The search runs changed copies of your program. They could not be built and run.
not-searched-differs = The search runs copies of your program in its own way. There your program did not do what it does when judged, so no change could be tested.
next-diff = Try it yourself first. To see the change, run the same command with --diff.
next-title = Next
next-show = To watch this room, run the same command with --show. To keep it, add --save DIR.
next-save = To keep this room as a file, run the same command with --save DIR.
example-saved = Saved { $name }.in and { $name }.out, a room that { $program } fails.
examples-saved = Saved a room that each wrong program fails in { $name }.
smallest-room-title = The smallest room that shows it
mistake-answers = The correct answer is { $right }. This robot's: { $wrong }.

no-programs = No program was found in { $name }.
no-programs-but = No program was found in { $name }, only { $names }.
unpack-it = Unpack the archive first.
export-notebook = Save the notebook as .py first.
passed-over = These were passed over, as they are not programs, or only come with one:
passed-over-count = Files that were passed over, as they are not programs, or only come with one: { $count }
not-source = { $name } is not a text file of source code.
is-a-notebook = { $name } is a notebook, and not a program.
unknown-language = The language of { $name } is not known from its ending or its text.
unknown-language-fix = Use .py, .c, .cpp, .cc, .cxx, .java, .js or .rs, or give a command: robovac check -- COMMAND
missing-tool = { $tool } was not found, and { $language } needs it.
install-py = Install Python 3.7 or later (python.org, or your system's python3 package) and put it on the PATH.
install-native-linux = Install your system's gcc and g++ packages.
install-native-macos = Install Apple's compilers: xcode-select --install
install-native-windows = Install gcc (msys2.org) and put it on the PATH. With only Visual Studio, build the program there and check what it made: robovac check -- .\main.exe
install-java = Install a JDK (adoptium.net, or your system's default-jdk package) and put it on the PATH.
install-js = Install Node.js (nodejs.org, or your system's nodejs package) and put it on the PATH.
install-rs = Install Rust (rustup.rs) and put it on the PATH.
cannot-start = Cannot start { $name }: { $reason }.
check-failed = The check could not use its temporary files: { $reason }.
check-cancelled = The check was cancelled.
