"""Stands in for the `python` command in a browser, where `assets/web/worker.js` rewinds the interpreter before each run.

So nothing here has to be undone: a run ends in `os._exit`, and may leave the interpreter in any state.
"""

from __future__ import annotations

import ast
import atexit
import contextlib
import gc
import importlib
import io
import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from types import ModuleType
from typing import Any, NoReturn

# These modules need an operating system, or do something when they are imported.
SYSTEM_MODULES = {
    *("_thread", "antigravity", "asyncio", "concurrent", "ctypes", "fcntl", "mmap", "multiprocessing", "resource"),
    *("select", "signal", "socket", "subprocess", "this", "urllib", "webbrowser"),
}
# The functions of `os` whose names start with these need other processes.
SYSTEM_CALLS = ("exec", "fork", "kill", "popen", "spawn", "system")
# Here a thread runs to its end as soon as it is started, so a thread that waited on one of these would wait for ever.
WAYS_TO_WAIT = {"Barrier", "Condition", "Event", "Lock", "Queue", "RLock", "Semaphore", "Timer"}
# This many frames lie under the program's first. They must not count towards its recursion limit.
OWN_FRAMES = 2
# A traceback shows at most this many frames, as in Python itself.
MOST_FRAMES = 1000

# Errors are kept here, because freeing the frames of a deep recursion would overflow the browser's stack.
never_freed: list[BaseException] = []


def read_request() -> dict[str, Any]:
    with open("/run/request", encoding="utf-8") as file:
        request: dict[str, Any] = json.load(file)
    return request


def imports(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """Yields each module that the program imports from the standard library, with its line number."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else [node.module or ""]
            yield from ((name, node.lineno) for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def can_import(name: str) -> bool:
    """Imports a module, unless it needs an operating system, and returns whether that worked."""
    try:
        return name.partition(".")[0] not in SYSTEM_MODULES and bool(importlib.import_module(name))
    except ImportError:
        return False


def unsupported_uses(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """Yields each name that would not work here as it does on an online judge, with its line number."""
    imported = list(imports(tree))
    yield from ((name, line) for name, line in imported if not can_import(name))
    has_threads = any(name == "threading" for name, _ in imported)
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id="os"), attr=name) if name.startswith(SYSTEM_CALLS):
                yield f"os.{name}", node.lineno
            case ast.ImportFrom(module="os", names=names):
                yield from ((f"os.{each.name}", node.lineno) for each in names if each.name.startswith(SYSTEM_CALLS))
            case ast.Attribute(attr=name) | ast.Name(id=name) if has_threads and name in WAYS_TO_WAIT:
                yield name, node.lineno
            case ast.FunctionDef(name="__del__"):
                yield "__del__", node.lineno


def prepare() -> None:
    """Imports the modules that the request's files need, so that no run has to compile them.

    The worker takes a new snapshot of memory after this, so the modules are kept from run to run.
    """
    for text in read_request()["files"].values():
        with contextlib.suppress(SyntaxError, ValueError, RecursionError):
            for name, _ in imports(ast.parse(text)):
                can_import(name)
    gc.collect()
    gc.freeze()


def print_error(error: BaseException) -> None:
    """Prints an uncaught error as the `python` command would."""
    never_freed.append(error)
    if isinstance(error, SyntaxError):
        # Given this metadata, Python 3.14 guesses at a misspelt keyword, and may quote another line than it names.
        error._metadata = None  # type: ignore[attr-defined]
    entries = []
    entry = error.__traceback__
    while entry is not None:
        entries.append(entry)
        entry = entry.tb_next
    # The first frame is this file's.
    shown = entries[1:][-MOST_FRAMES:]
    traceback.print_exception(type(error), error, shown[0] if shown else None, chain=False)


def run_at_once(thread: threading.Thread) -> None:
    """Stands in for `Thread.start`, and runs the thread to its end. Learners use one only to get a larger stack."""
    try:
        thread.run()
    except SystemExit as request:
        never_freed.append(request)
    except BaseException as error:  # noqa: BLE001
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        print_error(error)


def sleep(seconds: float) -> None:
    """Stands in for `time.sleep`, which the worker could not interrupt."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def finish(code: object) -> NoReturn:
    """Ends the run as `sys.exit(code)` would end a process."""
    if code is not None and not isinstance(code, int):
        print(code, file=sys.stderr)
        code = 1
    atexit._run_exitfuncs()
    # Flush the files that were left open. Objects from before the run are frozen, so only this run's are listed.
    for each in gc.get_objects():
        if issubclass(type(each), (io.TextIOWrapper, io.BufferedWriter)):
            with contextlib.suppress(OSError, ValueError):
                each.flush()
    os._exit((code or 0) & 0xFF)


def become_a_process(request: dict[str, Any]) -> ModuleType:
    """Sets up the environment, arguments and streams of a new process, and returns its `__main__` module."""
    os.environ.update(request.get("variables", {}), ROBOVAC_RECORDING="/run/recording")
    sys.argv = request["arguments"]
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False)  # noqa: SIM115
    if request.get("isUnbuffered"):
        sys.stdout = io.TextIOWrapper(io.FileIO(1, "w", closefd=False), "utf-8", write_through=True)
        sys.stderr = io.TextIOWrapper(io.FileIO(2, "w", closefd=False), "utf-8", "backslashreplace", write_through=True)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    if "random" in sys.modules:
        sys.modules["random"].seed()
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = sys.argv[0]
    return program


def run() -> NoReturn:
    """Runs the request's script, or with `onlyCompiles` checks that it could be run."""
    request = read_request()
    program = become_a_process(request)
    text = request["files"][sys.argv[0]]
    try:
        code = compile(text, sys.argv[0], "exec", dont_inherit=True)
        if not request.get("onlyCompiles"):
            exec(code, vars(program))  # noqa: S102
        elif unsupported := next(unsupported_uses(ast.parse(text)), None):
            name, line = unsupported
            print(json.dumps({"kind": "lacks", "name": name, "line": line}))
    except SystemExit as request_to_exit:
        finish(request_to_exit.code)
    except BaseException as error:  # noqa: BLE001
        print_error(error)
        finish(1)
    finish(0)


vars(time).update(sleep=sleep)
vars(threading).update(stack_size=lambda _bytes=0: 0)
threading.Thread.start = run_at_once  # type: ignore[method-assign, assignment]
threading.Thread.join = lambda *_arguments, **_options: None  # type: ignore[method-assign]
# The worker sends this signal when a run has gone beyond a limit. No `except` of the program's can catch it.
signal.signal(signal.SIGINT, lambda *_arguments: os._exit(0))
# Remove Pyodide's importers, which lead to JavaScript. An online judge's Python has none of them.
sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type) and "frozen" in finder.__module__]
