"""Runs the Python program named by the first argument in one room after another, each time as if it had just started.

Each room has its own globals, built-ins, streams and imports. What cannot be made afresh is kept from the program: if it
reaches for that, robovac is told to start it cold. `src/judge/runners/processes/host.rs` gives the requests and replies.
"""

from __future__ import annotations

import builtins
import io
import sys
from collections import deque
from types import SimpleNamespace

# These only compute, and are imported anew in each room.
PLAIN_MODULES = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "math", "operator", "pprint", "re", "string", "typing"),
}
PLAIN_IN_SYS = ("stdin", "stdout", "stderr", "exit", "maxsize", "getrecursionlimit", "setrecursionlimit")
# These lead to what all rooms share, or run when the interpreter ends.
SHARED_NAMES = (b"__del__", b"__self__", b"__globals__", b"__subclasses__", b"_frame", b"_sys", b".sys")
MOST_OUTPUT = 1 << 20

Module = type(sys)
refusal = b""


class Refused(BaseException):
    """Ends a run that needs a cold start. Catching it changes nothing, as `refusal` is set."""


def refuse(reply: bytes) -> Refused:
    global refusal
    refusal = refusal or reply
    return Refused()


def never(*_arguments: object, **_options: object) -> None:
    raise refuse(b"never\n")


class Sink(io.BytesIO):
    """It keeps what was written, even once the program has closed it."""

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
    if name == "sys":
        return PlainSys()
    # Nothing can be kept in this class, and importing its module anew would take longer than most rooms do.
    if name == "collections" and arguments[2:3] == (("deque",),):
        return SimpleNamespace(deque=deque)
    if name.partition(".")[0] not in PLAIN_MODULES:
        never()
    return __import__(name, *arguments, **options)  # type: ignore[arg-type]


def exit_code(code: object, path: str) -> int:
    program = Module("__main__")
    kept_away = {"__import__": plain_import, "open": never, "breakpoint": never, "help": never}
    vars(program).update(__file__=path, __builtins__={**vars(builtins), **kept_away})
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
    global refusal
    refusal = b""
    out, err = Sink(), Sink()
    sys.stdin = io.TextIOWrapper(io.BytesIO(room), encoding="utf-8")
    sys.stdout = io.TextIOWrapper(out, encoding="utf-8")
    sys.stderr = io.TextIOWrapper(err, encoding="utf-8", errors="backslashreplace")
    try:
        status = exit_code(code, path)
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
    lasting = {name for name in sys.modules if name.partition(".")[0] not in PLAIN_MODULES}
    for length in requests:
        for name in set(sys.modules) - lasting:
            del sys.modules[name]
        replies.write(run(code, path, requests.read(int(length))))
        replies.flush()


if __name__ == "__main__":
    main()
