"""What all adapters share."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from ..errors import UserError
from ..excerpts import barred, clipped, visible
from ..schemas import violation

MAX_OUTPUT = 8 * 1024 * 1024  # bytes for one request, on each stream

# What to read of a function's return value, which may hold objects of any class. None is the value as it is,
# [shape] a list of that shape, and {name: shape} those keys or attributes.
Shape = None | list["Shape"] | dict[str, "Shape"]


class Request(NamedTuple):
    op: str  # for a module, the name of the function
    field: str  # what a server's request calls the subject
    subject: str | bytes | dict[str, Any]
    extras: Mapping[str, Any] = {}
    shape: Shape = None
    max_reply: int = MAX_OUTPUT


class Reply(NamedTuple):
    value: Any  # what a function returned, or the JSON that a program printed
    stderr: str = ""
    exited_1: bool = False  # which is how a command reports a problem, and also how it dies of an uncaught error


class StartError(UserError):
    def __init__(self, cause: str, hint: str) -> None:
        first, _, rest = cause.rstrip().partition("\n")
        super().__init__(visible("\n".join([first, *barred(rest), f"hint: {hint}"])))

    def of(self, spec: str) -> UserError:
        return UserError(f"cannot start {visible(spec)}: {self}")


class Breakdown(Exception):
    """The implementation gave no answer."""

    def __init__(self, name: str, detail: str, stderr: str = "") -> None:
        self.name, self.detail, self.stderr = name, detail, stderr


class Rejection(Exception):
    """It refused its input in a way of its own that the config describes: an exception, a message or an exit code."""

    def __init__(self, problems: list[dict[str, Any]], stderr: str = "") -> None:
        self.problems, self.stderr = problems, stderr


class Adapter(ABC):
    name: str | None = None  # what the implementation calls itself
    version: str | None = None
    declared: list[str] | None = None  # the capabilities that it lists itself
    last_exception: BaseException | None = None  # of a Python implementation, for the debugger

    @abstractmethod
    def send(self, request: Request) -> Reply:
        """Raises Breakdown or Rejection, whatever the implementation does, and is then ready for the next request."""

    def takes(self, op: str) -> Collection[str]:
        """The extras that a request may carry."""
        return self.declared or ()

    @abstractmethod
    def close(self) -> None: ...


class ModuleAdapter(Adapter):
    """Its requests are calls of a module's functions."""

    named_function: str | None = None  # as in --impl=module:function

    @abstractmethod
    def has(self, function: str) -> bool: ...

    @abstractmethod
    def lacks(self, function: str) -> str:
        """Words for the absence of a function."""


def enforce(schema: str, message: Any) -> Any:
    if broken := violation(schema, message):
        raise Breakdown("garbage", f"its answer does not fit schemas/{schema}.json: {broken}")
    return message


def read_json(output: bytes) -> Any:
    try:
        return json.loads(output)
    except (ValueError, RecursionError):
        raise Breakdown("garbage", f"expected one JSON object on standard output, but {printed(output)}") from None


def printed(output: bytes) -> str:
    return f"it printed: {clipped(output.decode('utf-8', 'replace').strip(), 300) or 'nothing'}"
