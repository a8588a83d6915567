"""Stands in for the `python` command in a browser, where `assets/web/worker.js` rewinds the interpreter before each run.

So nothing here need be undone: a run ends in `os._exit`, and leaves the interpreter as it may.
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

# These need an operating system, or do something when they are imported.
SYSTEM_MODULES = {
    *("_thread", "antigravity", "asyncio", "concurrent", "ctypes", "fcntl", "mmap", "multiprocessing", "resource"),
    *("select", "signal", "socket", "subprocess", "this", "urllib", "webbrowser"),
}
SYSTEM_CALLS = ("exec", "fork", "kill", "popen", "spawn", "system")
# A thread runs to its end when it is started, so one that waited for another would wait for ever.
WAYS_TO_WAIT = {"Barrier", "Condition", "Event", "Lock", "Queue", "RLock", "Semaphore", "Timer"}
# Those under the program's first, which must not count towards the usual limit on recursion.
OWN_FRAMES = 2
# As many as Python itself prints.
MOST_FRAMES = 1000

# Freeing the frames of a deep recursion would overflow the browser's stack.
never_freed: list[BaseException] = []


def read_request() -> dict[str, Any]:
    with open("/run/request", encoding="utf-8") as file:
        request: dict[str, Any] = json.load(file)
    return request


def imports(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """Those of the standard library, with their lines."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else [node.module or ""]
            yield from ((name, node.lineno) for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def can_import(name: str) -> bool:
    try:
        return name.partition(".")[0] not in SYSTEM_MODULES and bool(importlib.import_module(name))
    except ImportError:
        return False


def lacks(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """What would not work here as it does on a judge, with its line."""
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
    """Imports what the request's files will, since the library has to be compiled. This is kept from run to run."""
    for text in read_request()["files"].values():
        with contextlib.suppress(SyntaxError, ValueError, RecursionError):
            for name, _ in imports(ast.parse(text)):
                can_import(name)
    gc.collect()
    gc.freeze()


def print_error(error: BaseException) -> None:
    never_freed.append(error)
    if isinstance(error, SyntaxError):
        # With this, Python 3.14 guesses at a misspelt keyword, and may quote another line than it names.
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
    """Learners start a thread only to get a larger stack."""
    try:
        thread.run()
    except SystemExit as request:
        never_freed.append(request)
    except BaseException as error:  # noqa: BLE001
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        print_error(error)


def sleep(seconds: float) -> None:
    """Unlike the built-in one, it can be stopped."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def finish(code: object) -> NoReturn:
    if code is not None and not isinstance(code, int):
        print(code, file=sys.stderr)
        code = 1
    atexit._run_exitfuncs()
    # What was there before the run is frozen, so these are the program's own.
    for each in gc.get_objects():
        if issubclass(type(each), (io.TextIOWrapper, io.BufferedWriter)):
            with contextlib.suppress(OSError, ValueError):
                each.flush()
    os._exit((code or 0) & 0xFF)


def become_a_process(request: dict[str, Any]) -> ModuleType:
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
    request = read_request()
    program = become_a_process(request)
    text = request["files"][sys.argv[0]]
    try:
        code = compile(text, sys.argv[0], "exec", dont_inherit=True)
        if not request.get("onlyCompiles"):
            exec(code, vars(program))  # noqa: S102
        elif lack := next(lacks(ast.parse(text)), None):
            print(json.dumps({"kind": "lacks", "name": lack[0], "line": lack[1]}))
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
# The worker sends this when a run has gone beyond a limit. No `except` of the program's can catch it.
signal.signal(signal.SIGINT, lambda *_arguments: os._exit(0))
# Pyodide's own ways to JavaScript are no part of a judge's Python.
sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type) and "frozen" in finder.__module__]
