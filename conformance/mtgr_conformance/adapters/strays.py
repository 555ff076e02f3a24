"""Finds the processes that an implementation led to, by a mark that they inherit.

Process groups are not enough: a descendant may start a session of its own, and Windows has none.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

# Every mark starts with this. xdist workers are given their controller's, which can then clean up after them.
run_mark = f"MTGR_CONFORMANCE_{os.urandom(8).hex().upper()}_"
_serial = count()
_PROC = Path("/proc/self/environ")


def new_mark() -> str:
    """The name of an environment variable; not a value, so that a run within a run keeps both marks."""
    return f"{run_mark}{os.getpid()}_{next(_serial)}_"


def kill_marked(mark: str) -> None:
    find = _marked_in_proc if sys.platform == "linux" and _PROC.exists() else _marked_by_psutil
    killed = {os.getpid()}
    for _ in range(100):  # again, as one may have forked meanwhile
        found = set(find(mark)) - killed
        if not found:
            return
        for pid in found:
            with suppress(OSError):
                os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        killed |= found


def _marked_in_proc(mark: str) -> Iterator[int]:
    """Much quicker than importing psutil. One that cleared its environment is known by the path of its log."""

    def start_time(pid: str) -> int:
        return int(Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[19])

    ours = start_time("self")
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError, IndexError):
            if start_time(pid) >= ours and (
                mark.encode() in Path(f"/proc/{pid}/environ").read_bytes() or mark in os.readlink(f"/proc/{pid}/fd/2")
            ):
                yield int(pid)


def _marked_by_psutil(mark: str) -> Iterator[int]:
    import psutil

    ours = psutil.Process().create_time()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.create_time() >= ours and any(name.startswith(mark) for name in process.environ()):
                yield process.pid
