"""The operations: how each is asked of an adapter, and how its reply is read into an Answer."""

import reprlib
from collections.abc import Callable
from typing import Any, NamedTuple

from .adapters import start_adapter
from .adapters.base import MAX_OUTPUT, Adapter, Breakdown, Rejection, Request, Shape, StartError, enforce
from .capabilities import roles_of, state_parts_of
from .config import Implementation
from .judge import Answer, Problem
from .offers import Offer, find_offer

Cards = list[dict[str, Any]]
Message = dict[str, Any]

_REPLY_PER_LINE = 64 * 1024  # bytes beyond MAX_OUTPUT, as a viewer may give the whole state for each line
_PROBLEMS: Shape = [dict.fromkeys(Problem._fields)]


class _Operation(NamedTuple):
    name: str
    schema: str  # of a program's answer
    key: str | None  # where in that answer a function's return value belongs; None if it is the whole
    shape: Shape
    read: Callable[[Message], Answer]
    can_reject: bool = False


def _problems(message: Message) -> tuple[Problem, ...]:
    return tuple(Problem(p.get("line"), p.get("check"), p.get("message")) for p in message["problems"])


def _read_verdict(message: Message) -> Answer:
    return Answer(_problems(message), replay=message.get("replay"))


def _read_record(message: Message) -> Answer:
    return Answer(tuple(map(_syntax_problem, message["problems"])), record=message.get("file"))


def _syntax_problem(problem: str | Message) -> Problem:
    """A parser's problem is shown and never judged, so it may have a form of its own."""
    if isinstance(problem, str):
        return Problem(message=problem)
    line, message = problem.get("line"), problem.get("message")
    return Problem(line if type(line) is int and line > 0 else None, None, message if type(message) is str else None)


_VALIDATE = _Operation("validate", "answer", "problems", _PROBLEMS, _read_verdict, can_reject=True)
_PARSE = _Operation("parse", "parse-answer", None, {"file": None, "problems": _PROBLEMS}, _read_record, can_reject=True)
_WRITE = _Operation("write", "write-answer", "text", None, lambda message: Answer(text=message["text"]))
_REPLAY = _Operation("replay", "replay-answer", "replay", [None], lambda message: Answer(replay=message["replay"]))


class Client:
    """Asks one implementation. Whatever that does, the result is an Answer."""

    def __init__(self, impl: Implementation, adapter: Adapter, offer: Offer) -> None:
        self._impl, self._adapter, self._functions = impl, adapter, offer.functions
        self.name, self.version = adapter.name, impl.version or adapter.version
        self.capabilities, self.notes = offer.capabilities, offer.notes
        self.roles, self.state_parts = roles_of(self.capabilities), state_parts_of(self.capabilities)
        self.has_plain_replay = "replay" in self.capabilities and "state" not in self.roles
        validators = [name for op, name in (self._functions or {"validate": "validate"}).items() if "validate" in op]
        self._take_cards = {name for name in validators if "cards" in adapter.takes(name)}

    @property
    def last_exception(self) -> BaseException | None:
        return self._adapter.last_exception

    def validate(self, data: bytes, cards: Cards, with_replay: bool = True) -> Answer:
        """An acceptance comes with the implementation's plain replay, if it has one."""
        request = self._validate_request(data, cards)
        answer = self._ask(_VALIDATE, request)
        if answer.problems or answer.breakdown or not (with_replay and self.has_plain_replay):
            return answer._replace(replay=None)
        if self._functions:
            replayed = self.replay(data.decode("utf-8", "surrogateescape"))
            return replayed._replace(stderr=answer.stderr + replayed.stderr, in_replay=True)
        try:  # a program's replay is part of its answer
            if answer.replay is None:
                raise Breakdown("garbage", "it declares the replay capability, but accepted the file with no replay")
            enforce(_REPLAY.schema, {"replay": answer.replay})
        except Breakdown as breakdown:
            return Answer(breakdown=breakdown.name, detail=breakdown.detail, stderr=answer.stderr, in_replay=True)
        return answer

    def parse(self, text: str) -> Answer:
        return self._ask(_PARSE, self._request(_PARSE, "text", text, lines=text.count("\n")))

    def write(self, record: dict[str, Any]) -> Answer:
        """A Python writer gets this very record, and may change it."""
        return self._ask(_WRITE, self._request(_WRITE, "file", record))

    def replay(self, text: str) -> Answer:
        return self._ask(_REPLAY, self._request(_REPLAY, "text", text, lines=text.count("\n")))

    def close(self) -> None:
        self._adapter.close()

    def _request(self, operation: _Operation, field: str, subject: Any, lines: int = 0) -> Request:
        op = self._functions.get(operation.name, operation.name)
        return Request(op, field, subject, shape=operation.shape, max_reply=MAX_OUTPUT + lines * _REPLY_PER_LINE)

    def _validate_request(self, data: bytes, cards: Cards) -> Request:
        text = data.decode("utf-8", "surrogateescape")
        is_text = text.isascii() or data.decode("utf-8", "replace") == text
        request = self._request(_VALIDATE, "text", text)
        if "validate_bytes" in self._functions and not (is_text and "validate" in self._functions):
            request = request._replace(op="validate_bytes", subject=data)
        elif not is_text and not self._functions:
            request = request._replace(field="bytes", subject=data)
        return request._replace(extras={"cards": cards}) if request.op in self._take_cards else request

    def _ask(self, operation: _Operation, request: Request) -> Answer:
        stderr = ""
        try:
            try:
                reply = self._adapter.send(request)
            except Rejection as rejection:
                stderr = rejection.stderr
                if not operation.can_reject:
                    raise Breakdown("crash", f"it raised: {rejection.problems[0]['message']}") from None
                return Answer(_problems(enforce("answer", {"problems": rejection.problems})), stderr=stderr)
            stderr = reply.stderr
            message = self._as_message(operation, reply.value) if self._functions else reply.value
            answer = operation.read(enforce(operation.schema, message))
            if reply.exited_1 and not answer.problems:
                raise Breakdown("crash", "it exited with code 1 and reported no problem, as after an uncaught error")
            return answer._replace(stderr=stderr)
        except Breakdown as breakdown:
            return Answer(breakdown=breakdown.name, detail=breakdown.detail, stderr=breakdown.stderr or stderr)
        except StartError as error:  # a command has no handshake, so this shows only at its first request
            raise error.of(self._impl.spec) from None

    def _as_message(self, operation: _Operation, returned: Any) -> Any:
        if operation is _VALIDATE and self._impl.kind == "python":
            # A parser that rejects by raising usually returns the game, which is no list of problems.
            is_ignored = returned is None or (self._impl.rejects and not _is_problem_list(returned))
            returned = [] if is_ignored else returned
        if isinstance(operation.shape, list) and not isinstance(returned, list):
            raise Breakdown("garbage", f"{operation.name} must return a list, but returned {reprlib.repr(returned)}")
        return {operation.key: returned} if operation.key else returned


def connect(impl: Implementation) -> Client:
    """Start the implementation. The caller closes the client."""
    try:
        adapter = start_adapter(impl)
        try:
            return Client(impl, adapter, find_offer(impl, adapter))
        except BaseException:
            adapter.close()
            raise
    except StartError as error:
        raise error.of(impl.spec) from None
    except Breakdown as breakdown:
        cause = f"after it had loaded, {breakdown.detail}\n{breakdown.stderr}"
        raise StartError(cause, "importing it must leave the process running").of(impl.spec) from None


def _is_problem_list(returned: Any) -> bool:
    return isinstance(returned, list) and all(isinstance(entry, dict) and "message" in entry for entry in returned)
