"""Stops a call that runs too long, prints too much or would end our own process."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any, NoReturn, TypeVar

from ..excerpts import without_ci_commands
from .base import MAX_OUTPUT

T = TypeVar("T")

_TICK = 0.05  # seconds between looks at the call. They go on after a breach, as a bare `except:` may swallow one


class TimedOut(BaseException):
    """Not an Exception, so that an implementation's `except Exception` lets it through."""


class Flooded(BaseException):
    pass


class Exited(BaseException):
    pass


_real_exit = os._exit


def _exit(status: int) -> NoReturn:
    """Stands in for os._exit during a call, and for good in a module that imported it by name."""
    watch = _Watch.latest
    if not watch or not watch.running or os.getpid() != watch.process:  # a forked child may end itself
        _real_exit(status)
    if threading.get_ident() != watch.thread:  # such as pytest-timeout's
        _real_exit(status or 1)
    watch.breach = Exited
    raise Exited


class _Watch:
    latest: "_Watch | None" = None

    def __init__(self, seconds: float) -> None:
        _Watch.latest = self
        self.process, self.thread = os.getpid(), threading.get_ident()
        self.running = True
        self.breach: type[BaseException] | None = None
        self._deadline = time.monotonic() + seconds
        self._sizes = _output_sizes()

    def look(self, frame: FrameType | None) -> type[BaseException] | None:
        """What to raise in the call, which has got to `frame`."""
        while frame and self.running:
            if frame.f_globals.get("__name__") == "bdb":  # someone is at a breakpoint, and may take their time
                self.running = False
            frame = frame.f_back
        if self.running and not self.breach:
            self.breach = Flooded if self.overflowed() else TimedOut if time.monotonic() > self._deadline else None
        return self.breach if self.running else None

    def overflowed(self) -> bool:
        """What C code and subprocesses print passes no stream of ours, but it fills pytest's capture files."""
        return any(now - before > MAX_OUTPUT for now, before in zip(_output_sizes(), self._sizes, strict=True))


def _output_sizes() -> tuple[int, int]:
    try:
        return os.fstat(1).st_size, os.fstat(2).st_size
    except OSError:
        return 0, 0


class _MeteredStream:
    def __init__(self, stream: Any, watch: _Watch) -> None:
        self._stream, self._watch = stream, watch
        self._written = 0

    def write(self, text: str) -> Any:
        self._written += len(text)
        if self._written > MAX_OUTPUT and self._watch.running:  # a logging handler may keep us after the call
            self._watch.breach = Flooded
            raise Flooded
        return self._stream.write(without_ci_commands(text))  # under -s, or in smoke, nothing captures it

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def call_within_limits(function: Callable[[], T], seconds: float) -> T:
    has_alarms = hasattr(signal, "SIGALRM") and hasattr(signal, "setitimer")
    watched = _with_alarm if has_alarms and threading.current_thread() is threading.main_thread() else _with_thread
    watch, streams = _Watch(seconds), (sys.stdout, sys.stderr)
    sys.stdout, sys.stderr = _MeteredStream(sys.stdout, watch), _MeteredStream(sys.stderr, watch)
    os._exit = _exit
    try:
        result = watched(function, watch)
    except Exception as error:
        if watch.breach:  # it caught ours, and raised one of its own
            raise watch.breach().with_traceback(error.__traceback__) from None
        raise
    finally:
        sys.stdout, sys.stderr = streams
        os._exit = _real_exit
    if watch.breach or watch.overflowed():
        raise watch.breach or Flooded
    return result


def _with_alarm(function: Callable[[], T], watch: _Watch) -> T:
    def interrupt(_: int, frame: FrameType | None) -> None:
        if breach := watch.look(frame):
            raise breach

    handler = signal.signal(signal.SIGALRM, interrupt)
    timer = signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
    try:
        return function()
    finally:
        watch.running = False
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _with_thread(function: Callable[[], T], watch: _Watch) -> T:
    """Without alarms, as on Windows, Python code can be interrupted, but not a blocked system call."""
    import ctypes

    caller, done = watch.thread, threading.Event()

    def interrupt() -> None:
        while not done.wait(_TICK) and watch.running:
            if breach := watch.look(sys._current_frames()[caller]):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(caller), ctypes.py_object(breach))

    thread = threading.Thread(target=interrupt, daemon=True)
    thread.start()
    try:
        return function()
    finally:
        watch.running = False
        done.set()
        thread.join()  # so that a last interruption lands here, and not in pytest
