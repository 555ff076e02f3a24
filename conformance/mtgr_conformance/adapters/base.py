"""What all adapters share."""

import json
from abc import ABC, abstractmethod
from typing import Any

from ..errors import UserError
from ..excerpts import clipped, visible
from ..judge import Answer, Problem
from ..schemas import violation

MAX_OUTPUT = 8 * 1024 * 1024  # bytes for one case, on each stream

Cards = list[dict[str, Any]]


class StartError(UserError):
    def __init__(self, cause: str, hint: str) -> None:
        super().__init__(f"{visible(cause).rstrip()}\nhint: {hint}")

    def of(self, spec: str) -> UserError:
        return UserError(f"cannot start {visible(spec)}: {self}")


class Breakdown(Exception):
    """The implementation gave no verdict."""

    def __init__(self, name: str, detail: str) -> None:
        self.name, self.detail = name, detail

    def answer(self, stderr: str = "") -> Answer:
        return Answer(breakdown=self.name, detail=self.detail, stderr=stderr)


class Adapter(ABC):
    name: str | None = None  # what the implementation calls itself
    version: str | None = None
    capabilities: set[str]
    works_ahead = False
    last_exception: BaseException | None = None  # of a Python implementation, for the debugger

    @abstractmethod
    def ask(self, data: bytes, cards: Cards) -> Answer: ...

    def send_ahead(self, data: bytes, cards: Cards) -> None:  # noqa: B027 (only a server can work ahead)
        """Says what will probably be asked next."""

    @abstractmethod
    def close(self) -> None: ...

    def answer_from(self, message: dict[str, Any]) -> Answer:
        """`message` has passed the answer schema."""
        problems = tuple(Problem(p.get("line"), p.get("check"), p.get("message")) for p in message["problems"])
        if problems or "replay" not in self.capabilities:
            return Answer(problems)
        if message.get("replay") is None:
            raise Breakdown("garbage", "it declares the replay capability, but accepted the file with no replay")
        return Answer(replay=message["replay"])


def enforce(schema: str, message: Any) -> Any:
    if broken := violation(schema, message):
        raise Breakdown("garbage", f"its answer does not fit schemas/{schema}.json: {broken}")
    return message


def parse_message(schema: str, output: bytes) -> Any:
    try:
        return enforce(schema, json.loads(output))
    except (ValueError, RecursionError):
        printed = clipped(output.decode("utf-8", "replace").strip(), 300) or "nothing"
        raise Breakdown("garbage", f"expected one JSON object on standard output, but it printed: {printed}") from None
