"""Stops a call that runs too long, or prints too much, in our own process."""

import bdb
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any, TextIO, TypeVar

from .base import MAX_OUTPUT

T = TypeVar("T")


class TimedOut(BaseException):
    """Not an Exception, so that an implementation's `except Exception` lets it through."""


class Flooded(BaseException):
    pass


class _MeteredStream:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._written = 0

    def write(self, text: str) -> int:
        self._written += len(text)
        if self._written > MAX_OUTPUT:
            raise Flooded
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def call_with_output_limit(function: Callable[[], T]) -> T:
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = meters = _MeteredStream(sys.stdout), _MeteredStream(sys.stderr)
    try:
        return function()
    finally:
        sys.stdout, sys.stderr = streams
        for meter in meters:  # a logging handler may have kept one
            meter._written = -sys.maxsize


def call_with_time_limit(function: Callable[[], T], seconds: float) -> T:
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        return _call_with_timer_thread(function, seconds)
    running = True

    def interrupt(*_: object) -> None:
        if running and not isinstance(getattr(sys.gettrace(), "__self__", None), bdb.Bdb):  # not at a breakpoint
            raise TimedOut

    handler = signal.signal(signal.SIGALRM, interrupt)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, 0.05)  # it repeats, as a bare `except:` may swallow one
    try:
        return function()
    finally:
        running = False
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _call_with_timer_thread(function: Callable[[], T], seconds: float) -> T:
    """Without alarms, as on Windows, Python code can be interrupted, but not a blocked system call."""
    import ctypes

    thread = ctypes.c_ulong(threading.get_ident())
    timer = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, (thread, ctypes.py_object(TimedOut)))
    timer.start()
    try:
        return function()
    finally:
        timer.cancel()
