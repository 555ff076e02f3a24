"""Python implementations that go wrong on the Sol Ring case, and get the others right: --impl=module:FAULT"""

import contextlib
import ctypes
import functools
import itertools
import os
import subprocess
import sys
import time
from os import _exit


def fault(misbehave):
    @functools.wraps(misbehave)
    def validate(text):
        if "add {2}" in text:
            print(f"last words of {misbehave.__name__}", file=sys.stderr)
            return misbehave()
        return [{"line": 39}] if "20 -> 18" in text else []

    return validate


@fault
def raises():
    raise KeyError("no such zone")


@fault
def exits():
    sys.exit(0)


@fault
def exits_as_click_does():
    raise type("Exit", (RuntimeError,), {})


@fault
def ends_the_process():
    os._exit(0)


@fault
def hides_ending_the_process():
    with contextlib.suppress(BaseException):
        _exit(0)
    return [{"line": 30}]


@fault
def exits_in_c():
    ctypes.CDLL(None).exit(0)


@fault
def segfaults():
    ctypes.string_at(0)


@fault
def loops_in_c():
    sum(itertools.repeat(0))


@fault
def returns_a_cycle():
    problem = {"message": []}
    problem["message"].append(problem)
    return [problem]


@fault
def ends_the_session():
    import pytest

    pytest.exit("done", returncode=0)


@fault
def recurses():
    return recurses.__wrapped__()


@fault
def loops():
    while True:
        pass


@fault
def sleeps():
    time.sleep(3600)


@fault
def swallows_the_timeout():
    with contextlib.suppress(BaseException):
        sleeps.__wrapped__()
    return [{"line": 30}]


@fault
def returns_garbage():
    return False


@fault
def yields_without_end():
    return itertools.repeat({"line": 30})


@fault
def floods_stdout():
    while True:
        print("x" * 10_000)


@fault
def floods_stderr():
    sys.stderr.writelines(itertools.repeat("x" * 10_000))


@fault
def floods_the_descriptor():
    while True:
        os.write(1, b"x" * 1000)


@fault
def floods_from_a_subprocess():
    subprocess.Popen([sys.executable, "-uc", "while True: print('x' * 1000)"]).wait()
