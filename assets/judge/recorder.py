"""Runs the Python program named by the first argument, and records each line with the variables in view.

The format and the environment variables are described in src/judge/trace/recording.rs.
"""

from __future__ import annotations

import ast
import json
import os
import sys
import threading
from collections import deque
from itertools import islice
from traceback import walk_tb
from types import FrameType, ModuleType, TracebackType
from typing import Any

PROGRAM = sys.argv[1]
# A list or a dictionary is cut off after this many items.
MOST_ITEMS = int(os.environ["ROBOVAC_SIDE"])
MOST_STEPS = int(os.environ["ROBOVAC_STEPS"])
MOST_BYTES = int(os.environ["ROBOVAC_BYTES"])
# Containers are recorded to this depth of nesting.
DEEPEST = 3
LONGEST_TEXT = 12
NUMBERS = {int, bool}


def snapshot(value: Any, depth: int = 0) -> Any:
    """Copies a value into what JSON can hold, with long containers cut off. Returns None for any other value."""
    kind = type(value)
    if kind in NUMBERS:
        return value if value.bit_length() < 63 else None
    if kind is str:
        return value if len(value) <= LONGEST_TEXT else None
    if depth == DEEPEST:
        return None
    if kind in (list, tuple, deque):
        items = list(islice(value, MOST_ITEMS))
        if NUMBERS.issuperset(map(type, items)):
            return items
        return [snapshot(item, depth + 1) for item in items]
    if isinstance(value, dict):
        fields = list(islice(value.items(), MOST_ITEMS))
    elif kind.__module__ == "__main__":
        names = getattr(kind, "_fields", None) or getattr(kind, "__slots__", None) or getattr(value, "__dict__", ())
        fields = [(name, getattr(value, name, None)) for name in names if name[:2] != "__"]
    else:
        return None
    return {str(key): snapshot(item, depth + 1) for key, item in fields}


def comprehensions(source: bytes) -> dict[int, int]:
    """Maps each line of a comprehension to the line on which the outermost comprehension begins."""
    starts: dict[int, int] = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp)):
            for line in range(node.lineno, getattr(node, "end_lineno", node.lineno) + 1):
                starts.setdefault(line, node.lineno)
    return starts


def is_part_of_a_line(frame: FrameType) -> bool:
    """Tests whether the frame is a comprehension or a lambda, which counts as part of the line that holds it."""
    return frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<module>"


class Recorder:
    def __init__(self, source: bytes) -> None:
        # Without O_BINARY, Windows would end each line with CRLF.
        self.file = os.open(os.environ["ROBOVAC_RECORDING"], os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0))
        self.comprehensions = comprehensions(source)
        self.last_place: tuple[FrameType, int | None] | None = None
        # This holds the variables as they were last recorded, so that only changes are written.
        self.view: dict[str, Any] = {}
        self.steps = 0
        self.size = 0

    def write(self, text: str) -> None:
        self.size += os.write(self.file, text.encode())

    def record(self, frame: FrameType, event: str, more: dict[str, Any] | None = None) -> None:
        """Writes the variables that have gone or changed, and then `event`. `more` adds to those of the frame."""
        variables = {**frame.f_globals, **frame.f_locals, **(more or {})}
        snapshots = ((name, snapshot(value)) for name, value in variables.items() if name[:2] != "__")
        view = {name: value for name, value in snapshots if value is not None}
        gone = [f"-{name}" for name in self.view if name not in view]
        changed = [f"{name}={json.dumps(value)}" for name, value in view.items() if self.view.get(name) != value]
        self.view = view
        self.write("\n".join([*gone, *changed, event, ""]))

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Starts tracing a new frame, if it is one of the program's own. Python calls this for every frame."""
        if frame.f_code.co_filename != PROGRAM or is_part_of_a_line(frame):
            return None
        self.write(">\n")
        return self.on_event

    def is_within_comprehension(self, frame: FrameType) -> bool:
        """Tests whether this line event is just another turn of the same comprehension, and notes its place.

        From Python 3.12 a comprehension has no frame of its own, and each of its turns is reported as a line.
        """
        before = self.last_place
        start = self.comprehensions.get(frame.f_lineno)
        self.last_place = (frame, start)
        return start is not None and self.last_place == before

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return":
            self.record(frame, ".\n<")
        elif event == "line" and not self.is_within_comprehension(frame):
            self.record(frame, f"@{frame.f_lineno}")
            self.steps += 1
            if self.steps >= MOST_STEPS or self.size >= MOST_BYTES:
                self.write("!\n")
                # No `except` of the program's can catch this.
                os._exit(0)
        return self.on_event

    def on_crash(self, traceback: TracebackType | None) -> None:
        """Records one more step after a crash inside a comprehension or a lambda, whose variables no step has shown."""
        frames = [(frame, line) for frame, line in walk_tb(traceback) if frame.f_code.co_filename == PROGRAM]
        holders = [frame for frame, _ in frames if not is_part_of_a_line(frame)]
        if holders and holders[-1] is not frames[-1][0]:
            inner = frames[[frame for frame, _ in frames].index(holders[-1]) + 1 :]
            own = {f"for {name}": value for frame, _ in inner for name, value in frame.f_locals.items()}
            self.write(">\n")
            self.record(holders[-1], f"@{frames[-1][1]}", own)


def main() -> None:
    with open(PROGRAM, "rb") as file:
        source = file.read()
    code = compile(source, PROGRAM, "exec", dont_inherit=True)
    module = ModuleType("__main__")
    module.__file__ = PROGRAM
    sys.modules["__main__"] = module
    sys.argv = [PROGRAM]
    recorder = Recorder(source)
    threading.settrace(recorder.on_call)
    sys.settrace(recorder.on_call)
    try:
        exec(code, vars(module))  # noqa: S102
    except Exception as error:
        recorder.on_crash(error.__traceback__)
        raise


main()
