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

# A batch ends early once this many mutants have passed every test case.
ENOUGH_PASSERS = 3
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


def passes(code: CodeType, case: TestCase) -> bool:
    """Tests whether a mutant ends normally and prints the answer. Raises `Refused` if it uses a forbidden name."""
    stdout = LimitedOutput()
    steps_left = case.steps

    def step() -> bool:
        nonlocal steps_left
        steps_left -= 1
        if steps_left < 0:
            raise Stopped
        return True

    extra = {**BUILTINS, "robovac_step": step, "exit": sys.exit, "quit": sys.exit}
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
            return False
    return not stdout.closed and stdout.getvalue().strip() == case.answer


def run_mutant(text: str, scored_cases: int, cases: list[TestCase]) -> str:
    """Returns a mutant's line of the reply: 1 or 0 for each test case run, `x` for a syntax error, or `!` and a name.

    The first `scored_cases` test cases are always run, and the rest only while none has failed.
    """
    try:
        code = compile(text, "main.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return "x"
    results = ""
    for case in cases:
        if len(results) >= scored_cases and "0" in results:
            break
        try:
            results += "1" if passes(code, case) else "0"
        except Refused as refusal:
            return f"!{refusal}"
    return results


def run_batch(request: str) -> str:
    """Runs the mutants of a request, and returns a line for each one that was run."""
    fields = iter(request.split("\0"))
    case_count = int(next(fields))
    cases = [TestCase(steps=int(next(fields)), answer=next(fields), input=next(fields)) for _ in range(case_count)]
    all_passed = "1" * case_count
    lines: list[str] = []
    # Each mutant has two fields, and zipping the iterator with itself takes them in pairs.
    for scored_cases, text in zip(fields, fields):
        lines.append(run_mutant(text, int(scored_cases), cases))
        if lines.count(all_passed) == ENOUGH_PASSERS:
            break
    return "\n".join(lines)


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
