"""Makes an uncaught error quick to print. Python imports a file of this name as it starts.

From Python 3.13, printing a RecursionError of 100,000 frames takes so long that it would be judged a timeout.
"""

from __future__ import annotations

import sys
from types import TracebackType

# A traceback shows at most this many frames, as in Python itself.
MOST_FRAMES = 1000


def print_innermost_frames(kind: type[BaseException], error: BaseException, entry: TracebackType | None) -> None:
    entries = []
    while entry is not None:
        entries.append(entry)
        entry = entry.tb_next
    first = entries[-MOST_FRAMES:][0] if entries else None
    sys.__excepthook__(kind, error.with_traceback(first), first)


sys.excepthook = print_innermost_frames
