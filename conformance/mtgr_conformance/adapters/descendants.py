"""Finds the processes that an implementation led to, by a mark that they inherit.

Process groups are not enough: a descendant may start a session of its own, and Windows has none.
"""

import os
import signal
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

import psutil

# Every mark starts with this. xdist workers are given their controller's, which can then clean up after them.
run_mark = f"MTGR_CONFORMANCE_{os.urandom(8).hex().upper()}_"
_serial = count()


def new_mark() -> str:
    """The name of an environment variable; not a value, so that a run within a run keeps both marks."""
    return f"{run_mark}{os.getpid()}_{next(_serial)}_"


def kill_marked(mark: str) -> None:
    killed = {os.getpid()}
    for _ in range(100):  # again, as one may have forked meanwhile
        found = set(_marked(mark)) - killed
        if not found:
            return
        for pid in found:
            with suppress(OSError):
                os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        killed |= found


def _marked(mark: str) -> Iterator[int]:
    ours = psutil.Process().create_time()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.create_time() >= ours and _has_mark(process, mark):
                yield process.pid


def _has_mark(process: psutil.Process, mark: str) -> bool:
    if any(name.startswith(mark) for name in process.environ()):
        return True
    # One that cleared its environment is known by the path of its log. Windows does not number open files.
    return not psutil.WINDOWS and any(file.fd == 2 and mark in file.path for file in process.open_files())
