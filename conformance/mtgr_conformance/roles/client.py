"""Puts a role's request to an adapter, and reads the reply into an Answer."""

import reprlib
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ..adapters.base import MAX_OUTPUT, Adapter, Breakdown, Rejection, Request, Shape, StartError, enforce
from ..config.settings import Implementation
from .answers import Answer, Problem

Message = dict[str, Any]

PROBLEMS: Shape = [dict.fromkeys(Problem._fields)]
_REPLY_PER_LINE = 64 * 1024  # bytes beyond MAX_OUTPUT, as a viewer may give the whole state for each line


class Operation(NamedTuple):
    name: str  # of a program's request, and of a module's function
    field: str  # what a server's request calls the subject
    schema: str  # of a program's answer
    key: str | None  # where in that answer a function's return value belongs; None if it is the whole
    shape: Shape
    read: Callable[[Message], Answer]
    can_reject: bool = False


class Client:
    """Asks one implementation. Whatever that does, the result is an Answer."""

    def __init__(
        self,
        impl: Implementation,
        adapter: Adapter,
        capabilities: Collection[str],
        functions: Mapping[str, str],
        notes: Sequence[str] = (),
    ) -> None:
        """`functions` has a module's function for each operation, and is empty for a program."""
        self.impl, self.adapter = impl, adapter
        self.capabilities, self.functions, self.notes = frozenset(capabilities), functions, notes

    def request(self, operation: Operation, subject: Any, lines: int = 0) -> Request:
        """`lines` is the size of a file whose answer grows with it."""
        op, max_reply = self.functions.get(operation.name, operation.name), MAX_OUTPUT + lines * _REPLY_PER_LINE
        return Request(op, operation.field, subject, shape=operation.shape, max_reply=max_reply)

    def ask(self, operation: Operation, request: Request, convert: Callable[[Any], Any] | None = None) -> Answer:
        """`convert` is applied first to what a function returned."""
        stderr = ""
        try:
            try:
                reply = self.adapter.send(request)
            except Rejection as rejection:
                stderr = rejection.stderr
                if not operation.can_reject:
                    raise Breakdown("crash", f"it raised: {rejection.problems[0]['message']}") from None
                return Answer(read_problems(enforce("answer", {"problems": rejection.problems})), stderr=stderr)
            stderr, message = reply.stderr, reply.value
            if self.functions:
                message = _as_message(operation, convert(message) if convert else message)
            answer = operation.read(enforce(operation.schema, message))
            if reply.exited_1 and not answer.problems:
                raise Breakdown("crash", "it exited with code 1 and reported no problem, as after an uncaught error")
            return answer._replace(stderr=stderr)
        except Breakdown as breakdown:
            return Answer(breakdown=breakdown.name, detail=breakdown.detail, stderr=breakdown.stderr or stderr)
        except StartError as error:  # a command has no handshake, so this shows only at its first request
            raise error.of(self.impl.printed_spec) from None

    def close(self) -> None:
        self.adapter.close()


def read_problems(message: Message) -> tuple[Problem, ...]:
    return tuple(Problem(p.get("line"), p.get("check"), p.get("message")) for p in message["problems"])


def _as_message(operation: Operation, returned: Any) -> Any:
    if isinstance(operation.shape, list) and not isinstance(returned, list):
        raise Breakdown("garbage", f"{operation.name} must return a list, but returned {reprlib.repr(returned)}")
    return {operation.key: returned} if operation.key else returned
