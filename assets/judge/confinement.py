"""Restricts a mutant of a Python program to computing, reading its input and printing.

Whatever a mutant imports is a `StandIn`, which passes on only the names that are listed here.
"""

from __future__ import annotations

import builtins
import queue
import sys
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

from warm import PLAIN_MODULES

# A mutant may use every public name of these modules.
WHOLE_MODULES = {*PLAIN_MODULES, "abc", "collections.abc", "datetime", "decimal", "fractions", "numbers", "random"}
# It may use only the listed names of these modules.
PARTS_OF_MODULES = {
    "gc": "collect disable enable",
    "io": "BufferedReader BytesIO IOBase StringIO TextIOWrapper",
    "os": "environ getcwd getenv linesep name sep",
    "os.path": "abspath basename dirname exists isfile join realpath",
    "platform": "system",
    "queue": "Empty Full",
    "resource": "RLIMIT_AS RLIMIT_STACK RLIM_INFINITY getrlimit",
    "sys": "argv exit getrecursionlimit maxsize platform setrecursionlimit stderr stdin stdout version version_info",
    "time": "monotonic perf_counter perf_counter_ns process_time time time_ns",
    "timeit": "default_timer",
}


class Refused(FileNotFoundError):
    """Raised when a mutant uses a name that is not allowed, with that name as its argument.

    It is a `FileNotFoundError`, so that a program which falls back to standard input without its file still does.
    """


def open_stream(name: object, mode: str = "r", *_arguments: object, **_options: object) -> object:
    """Stands in for `open`, and opens only standard input and standard output."""
    if name in (0, "/dev/stdin"):
        return sys.stdin.buffer if "b" in mode else sys.stdin
    if name in (1, "/dev/stdout") and "b" not in mode:
        return sys.stdout
    raise Refused("open")


def do_nothing(*_arguments: object, **_options: object) -> None:
    pass


def never_waiting(kind: type[queue.Queue[Any]]) -> Callable[..., object]:
    """Returns a kind of queue that raises `Empty` where the real one would wait for ever."""
    return type(kind.__name__, (kind,), {"get": lambda self, *_arguments, **_options: kind.get(self, block=False)})


class InlineThread:
    """Stands in for `threading.Thread`, which programs use to get a larger stack. It runs its target when started."""

    def __init__(self, target: Callable[..., object], args: tuple[object, ...] = (), **_options: object) -> None:
        self.start = lambda: target(*args)
        self.join = do_nothing


# These replace functions that ordinary programs call, but that could do harm or stall the search for a fix.
HARMLESS: dict[str, Callable[..., object]] = {
    "io.open": open_stream,
    **{f"logging.{name}": do_nothing for name in ("basicConfig", "debug", "error", "info", "warning")},
    "os.fstat": lambda _descriptor: SimpleNamespace(st_size=1 << 20),
    "os.read": lambda _descriptor, count: sys.stdin.buffer.read(count),
    "os.system": lambda _command: 0,
    "os.write": lambda descriptor, data: (sys.stdout if descriptor == 1 else sys.stderr).write(data.decode()),
    **{f"queue.{kind.__name__}": never_waiting(kind) for kind in (queue.Queue, queue.LifoQueue, queue.PriorityQueue)},
    "resource.setrlimit": do_nothing,
    "threading.stack_size": do_nothing,
    "threading.Thread": InlineThread,
    "time.sleep": do_nothing,
}


@lru_cache(maxsize=256)
def plain_names(module: str) -> frozenset[str]:
    """Returns the names that a mutant may take from a module."""
    if module not in WHOLE_MODULES:
        return frozenset(PARTS_OF_MODULES.get(module, "").split())
    members = vars(import_module(module)).items()
    return frozenset(name for name, value in members if name[0] != "_" and not isinstance(value, ModuleType))


class StandIn:
    """Stands in for a module, or for a name in one that is not allowed.

    Many programs import what they never use, so only calling it is refused.
    """

    def __init__(self, name: str) -> None:
        vars(self)["__name__"] = name

    def __getattr__(self, name: str) -> Any:
        module = self.__name__
        if name in plain_names(module):
            return getattr(import_module(module), name)
        if name == "__all__":
            harmless = [each.partition(".")[2] for each in HARMLESS if each.startswith(f"{module}.")]
            names = [*plain_names(module), *harmless]
            # `from module import *` is refused if it would import nothing.
            if not names:
                raise Refused(module)
            return names
        if name.startswith("__"):
            raise AttributeError(name)
        return HARMLESS.get(f"{module}.{name}") or StandIn(f"{module}.{name}")

    def __setattr__(self, name: str, value: object) -> None:
        if self.__name__ == "sys" and name in plain_names("sys"):
            setattr(sys, name, value)
        else:
            vars(self)[name] = value

    def __call__(self, *_arguments: object, **_options: object) -> Any:
        raise Refused(self.__name__)


def import_stand_in(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> StandIn:
    """Stands in for `__import__`, which returns the top package unless names are imported from the module."""
    return StandIn(name if fromlist else name.partition(".")[0])


# These replace all the built-ins that lead out of the interpreter.
BUILTINS: dict[str, Callable[..., object]] = {
    "__import__": import_stand_in,
    "open": open_stream,
    "breakpoint": StandIn("breakpoint"),
    "help": StandIn("help"),
}


def confine_the_program() -> None:
    """Installs `BUILTINS` for calls from this process's `main.py`. Libraries and the recorder still get the real ones."""

    def by_caller(real: Callable[..., object], confined: Callable[..., object]) -> Callable[..., object]:
        def call(*arguments: object, **options: object) -> object:
            caller = sys._getframe().f_back
            is_the_program = caller is not None and caller.f_globals.get("__file__", "main.py").endswith("main.py")
            return (confined if is_the_program else real)(*arguments, **options)

        return call

    for name, confined in BUILTINS.items():
        setattr(builtins, name, by_caller(getattr(builtins, name), confined))
