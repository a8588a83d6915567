"""Runs a batch of mutants of a Python program, each on one test case after another until it fails.

A mutant is the learner's program with a small change, which may fix it. `confinement.py` says what a mutant may use.
`src/judge/runners/mod.rs` describes the requests and replies.
"""

from __future__ import annotations

import builtins
import io
import sys
import threading
import warnings
from types import CodeType
from typing import NamedTuple

from confinement import BUILTINS, Refused

# A run reports at most this many cells of its robot's path.
LONGEST_PATH = 100
# A mutant is stopped if it prints again after this many characters, since an answer is one number.
MOST_OUTPUT = 64
DEEPEST_RECURSION = 120_000
STACK_BYTES = 200 << 20


class TestCase(NamedTuple):
    """The most calls of `robovac_step` that a mutant may make, the answer that it must print, and its input."""

    steps: int
    answer: str
    input: str


class Stopped(BaseException):
    """Ends a mutant that has run too long, or printed too much."""


class LimitedOutput(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Stopped
        return super().write(text)


class Input(io.StringIO):
    """Stands in for `sys.stdin`, with the `buffer` that many programs read instead."""

    @property
    def buffer(self) -> io.BytesIO:
        bytes_left: io.BytesIO = vars(self).setdefault("bytes_left", io.BytesIO(self.getvalue().encode()))
        return bytes_left


def free_frames(error: BaseException) -> None:
    """Frees an error's frames one at a time, from the innermost.

    If they were left to free each other recursively, thousands of them would overflow a browser's stack.
    """
    frames = []
    entry = error.__traceback__
    error.__traceback__ = None
    while entry is not None:
        frames.append(entry.tb_frame)
        # Unlink the entry, and move on to the next.
        entry.tb_next, entry = None, entry.tb_next
    while frames:
        frames.pop()


def run(code: CodeType, case: TestCase, path: list[tuple[int, int]]) -> str:
    """Runs a mutant, and adds its robot's cells to `path`. Returns the number that it printed, or how else it ended.

    Raises `Refused` if the mutant uses a forbidden name.
    """
    stdout = LimitedOutput()
    steps_left = case.steps

    def step() -> bool:
        nonlocal steps_left
        steps_left -= 1
        if steps_left < 0:
            raise Stopped
        return True

    def at(*cell: int) -> None:
        if (not path or path[-1] != cell) and len(path) < LONGEST_PATH:
            path.append((cell[0], cell[1]))

    extra = {**BUILTINS, "robovac_step": step, "robovac_at": at, "exit": sys.exit, "quit": sys.exit}
    sys.stdin = Input(case.input)
    sys.stdout = stdout
    sys.stderr = io.StringIO()
    try:
        exec(code, {"__name__": "__main__", "__file__": "main.py", "__builtins__": {**vars(builtins), **extra}})  # noqa: S102
    except BaseException as error:
        free_frames(error)
        if isinstance(error, Refused):
            raise
        if not isinstance(error, SystemExit) or error.code:
            return "endless" if steps_left < 0 else "crashed"
    printed = "" if stdout.closed else stdout.getvalue().strip()
    return printed if printed.isdecimal() else "none"


def run_mutant(text: str, scored_cases: int, cases: list[TestCase]) -> str:
    """Returns a mutant's line of the reply: its runs, `x` for a syntax error, or `!` and a name.

    The first `scored_cases` test cases are always run, and the rest only while none has failed.
    """
    try:
        code = compile(text, "main.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return "x"
    runs: list[str] = []
    has_failed = False
    for index, case in enumerate(cases):
        if index >= scored_cases and has_failed:
            break
        path: list[tuple[int, int]] = []
        try:
            end = run(code, case, path)
        except Refused as refusal:
            return f"!{refusal}"
        has_failed |= end != case.answer
        # A mutant may put anything in its robot's variables, and only small numbers are of use.
        cells = [f"{row} {col}" for row, col in path if is_small(row) and is_small(col)] if index < scored_cases else []
        runs.append(" ".join([end, *cells]))
    return ";".join(runs)


def is_small(number: object) -> bool:
    return isinstance(number, int) and abs(number) < 1000


def run_batch(request: str) -> str:
    """Runs the mutants of a request, and returns a line for each."""
    fields = iter(request.split("\0"))
    scored_cases = int(next(fields))
    case_count = int(next(fields))
    cases = [TestCase(steps=int(next(fields)), answer=next(fields), input=next(fields)) for _ in range(case_count)]
    # The last field is the empty one after the last NUL.
    return "\n".join(run_mutant(text, scored_cases, cases) for text in list(fields)[:-1])


def serve() -> None:
    """Answers requests until standard input is closed."""
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    for length in requests:
        reply = run_batch(requests.read(int(length)).decode()).encode()
        replies.write(b"0 %d 0\n%b" % (len(reply), reply))
        replies.flush()


def main() -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(DEEPEST_RECURSION)
    # A mutant must not lower the limit for those after it, so the function is replaced with a harmless one.
    sys.setrecursionlimit = id  # type: ignore[assignment]
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=serve)
    thread.start()
    thread.join()


main()
