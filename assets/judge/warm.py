"""Runs the Python program named by the first argument in one room after another, each time as if it had just started.

These runs are warm: they share one interpreter. A cold run has a process of its own, which is slower.

Each room gets fresh globals, built-ins, streams and imports. If the program uses something that cannot be made afresh,
this host refuses the run: it replies `cold` to have this room run cold, or `never` to have every room run cold.
`src/judge/runners/processes/host.rs` describes the requests and replies.
"""

from __future__ import annotations

import builtins
import io
import sys
from collections import deque
from types import SimpleNamespace

# These modules only compute. They are imported anew in each room.
PLAIN_MODULES = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "math", "operator", "pprint", "re", "string", "typing"),
}
# A program may read these attributes of `sys`.
PLAIN_IN_SYS = ("stdin", "stdout", "stderr", "exit", "maxsize", "getrecursionlimit", "setrecursionlimit")
# A program that has one of these in its source is never run warm. They lead to state that all rooms share, or run code
# when the interpreter ends.
SHARED_NAMES = (b"__del__", b"__self__", b"__globals__", b"__subclasses__", b"_frame", b"_sys", b".sys")
MOST_OUTPUT = 1 << 20

Module = type(sys)
# This holds the reply to send in place of a result, once the current run has been refused.
refusal = b""


class Refused(BaseException):
    """Ends a run that needs a cold start. If the program catches it, `refusal` still holds the reply."""


def refuse(reply: bytes) -> Refused:
    """Notes the reply, unless the run was refused already, and returns an exception to raise."""
    global refusal
    refusal = refusal or reply
    return Refused()


def never(*_arguments: object, **_options: object) -> None:
    """Stands in for anything that no warm run may use."""
    raise refuse(b"never\n")


class Sink(io.BytesIO):
    """Collects output, and keeps it even after the program has closed the stream."""

    def write(self, data: object) -> int:
        if self.tell() > MOST_OUTPUT:
            raise refuse(b"cold\n")
        return super().write(data)  # type: ignore[arg-type]

    def close(self) -> None:
        pass


class PlainSys:
    """Stands in for `sys`, with only the parts that are made afresh."""

    def __getattr__(self, name: str) -> object:
        if name not in PLAIN_IN_SYS:
            never()
        return getattr(sys, name)

    def __setattr__(self, name: str, value: object) -> None:
        never()


def plain_import(name: str, *arguments: object, **options: object) -> object:
    """Stands in for `__import__`, and allows only the modules that can be made afresh."""
    if name == "sys":
        return PlainSys()
    # `from collections import deque` gets the class that is loaded already. A program cannot store anything on that
    # class, and importing its module anew would take longer than most rooms do.
    from_list = arguments[2] if len(arguments) > 2 else None
    if name == "collections" and from_list == ("deque",):
        return SimpleNamespace(deque=deque)
    if name.partition(".")[0] not in PLAIN_MODULES:
        never()
    return __import__(name, *arguments, **options)  # type: ignore[arg-type]


def execute(code: object, path: str) -> int:
    """Runs the program in a fresh `__main__` module, and returns its exit code."""
    program = Module("__main__")
    replaced = {"__import__": plain_import, "open": never, "breakpoint": never, "help": never}
    vars(program).update(__file__=path, __builtins__={**vars(builtins), **replaced})
    sys.modules["__main__"] = program
    limit = sys.getrecursionlimit()
    try:
        try:
            exec(code, vars(program))  # type: ignore[arg-type]  # noqa: S102
        finally:
            sys.setrecursionlimit(limit)
    except SystemExit as request:
        if request.code in (None, 0, 1):
            return int(request.code or 0)
        refuse(b"cold\n")
    except (RecursionError, MemoryError, Refused):
        # This host's own frames and memory may have made the difference.
        refuse(b"cold\n")
    except BaseException as error:  # noqa: BLE001
        print(f"{type(error).__name__}: {error}", file=sys.stderr)
        return 1
    return 0


def run(code: object, path: str, room: bytes) -> bytes:
    """Runs the program with `room` as its input, and returns the reply."""
    global refusal
    refusal = b""
    out, err = Sink(), Sink()
    sys.stdin = io.TextIOWrapper(io.BytesIO(room), encoding="utf-8")
    sys.stdout = io.TextIOWrapper(out, encoding="utf-8")
    sys.stderr = io.TextIOWrapper(err, encoding="utf-8", errors="backslashreplace")
    try:
        status = execute(code, path)
        sys.stdout.flush()
        sys.stderr.flush()
    except Refused:
        return refusal
    return refusal or b"%d %d %d\n%b%b" % (status, out.tell(), err.tell(), out.getvalue(), err.getvalue())


def main() -> None:
    requests, replies, path = sys.stdin.buffer, sys.stdout.buffer, sys.argv[1]
    with open(path, "rb") as file:
        source = file.read()
    if any(name in source for name in SHARED_NAMES):
        return
    code = compile(source, path, "exec", dont_inherit=True)
    kept_modules = {name for name in sys.modules if name.partition(".")[0] not in PLAIN_MODULES}
    for length in requests:
        for name in set(sys.modules) - kept_modules:
            del sys.modules[name]
        replies.write(run(code, path, requests.read(int(length))))
        replies.flush()


if __name__ == "__main__":
    main()
