"""Runs the changed copies of a Python program, each in one room after another until it fails.

`confinement.py` says what a copy may use. `src/judge/runners/mod.rs` gives the requests and replies.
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

ENOUGH_PASSERS = 3
MOST_OUTPUT = 64
DEEPEST_RECURSION = 120_000
STACK_BYTES = 200 << 20


class Room(NamedTuple):
    steps: int
    answer: str
    text: str


class Stopped(BaseException):
    """The copy has gone on too long, or printed too much."""


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Stopped
        return super().write(text)


class Input(io.StringIO):
    @property
    def buffer(self) -> io.BytesIO:
        bytes_left: io.BytesIO = vars(self).setdefault("bytes_left", io.BytesIO(self.getvalue().encode()))
        return bytes_left


def free_frames(error: BaseException) -> None:
    """One at a time, from the innermost. Left to free each other, thousands would overflow a browser's stack."""
    frames = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry is not None:
        frames.append(entry.tb_frame)
        entry.tb_next, entry = None, entry.tb_next
    while frames:
        frames.pop()


def passes(code: CodeType, room: Room) -> bool:
    stdin, stdout, steps_left = Input(room.text), Printed(), room.steps

    def step() -> bool:
        nonlocal steps_left
        steps_left -= 1
        if steps_left < 0:
            raise Stopped
        return True

    own = {**BUILTINS, "robovac_step": step, "exit": sys.exit, "quit": sys.exit}
    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, io.StringIO()
    try:
        exec(code, {"__name__": "__main__", "__file__": "main.py", "__builtins__": {**vars(builtins), **own}})  # noqa: S102
    except BaseException as error:
        free_frames(error)
        if isinstance(error, Refused):
            raise
        if not isinstance(error, SystemExit) or error.code:
            return False
    return not stdout.closed and stdout.getvalue().strip() == room.answer


def marks_of(text: str, scored_rooms: int, rooms: list[Room]) -> str:
    try:
        code = compile(text, "main.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return "x"
    marks = ""
    for room in rooms:
        if len(marks) >= scored_rooms and "0" in marks:
            break
        try:
            marks += "1" if passes(code, room) else "0"
        except Refused as refusal:
            return f"!{refusal}"
    return marks


def sift(request: str) -> str:
    fields = iter(request.split("\0"))
    rooms = [Room(int(next(fields)), next(fields), next(fields)) for _ in range(int(next(fields)))]
    lines: list[str] = []
    for scored_rooms, text in zip(fields, fields):
        lines.append(marks_of(text, int(scored_rooms), rooms))
        if lines.count("1" * len(rooms)) == ENOUGH_PASSERS:
            break
    return "\n".join(lines)


def serve() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    for length in requests:
        reply = sift(requests.read(int(length)).decode()).encode()
        replies.write(b"0 %d 0\n%b" % (len(reply), reply))
        replies.flush()


def main() -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(DEEPEST_RECURSION)
    # A copy must not lower the limit for those after it.
    sys.setrecursionlimit = id  # type: ignore[assignment]
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=serve)
    thread.start()
    thread.join()


main()
