"""Runs the Python program named by the first argument in a thread with a large stack.

Before Python 3.11, the main thread on Windows has too little stack for the longest run of a recursive robot.
"""

from __future__ import annotations

import sys
import threading
from types import ModuleType

STACK_BYTES = 64 << 20


def run(exits: list[SystemExit]) -> None:
    """Runs the program. If it exits or fails, this adds to `exits` what the main thread should raise."""
    try:
        with open(sys.argv[0], "rb") as source:
            code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
        exec(code, vars(sys.modules["__main__"]))  # noqa: S102
    except SystemExit as request:
        exits.append(request)
    except BaseException as error:  # noqa: BLE001
        # The first frame is this function's.
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error, frames)
        exits.append(SystemExit(1))


def main() -> None:
    del sys.argv[0]
    module = ModuleType("__main__")
    module.__file__ = sys.argv[0]
    sys.modules["__main__"] = module
    exits: list[SystemExit] = []
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, args=[exits])
    thread.start()
    thread.join()
    if exits:
        raise exits[0]


main()
