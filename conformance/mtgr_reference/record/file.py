"""Files, games and lines. Line numbers take no part in equality, and are 0 where there is none."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from .statements import Statement
from .values import Cause, Id, Result, Time

_S = TypeVar("_S", bound=Statement, covariant=True)


@dataclass(frozen=True, slots=True)
class Line(Generic[_S]):
    number: int = field(compare=False)
    time: Time | None  # None in a variation
    depth: int
    statement: _S
    cause: Cause | None = None
    replacements: tuple[Id, ...] = ()
    nags: tuple[int, ...] = ()  # the glyphs, such as $1
    brace_comment: str | None = None
    line_comment: str | None = None


@dataclass(frozen=True, slots=True)
class Bracket:
    """The `(` or `)` line of a variation."""

    number: int = field(compare=False)
    depth: int
    open: bool


@dataclass(frozen=True, slots=True)
class Escape:
    number: int = field(compare=False)
    text: str  # after the %


BodyLine = Line[Any] | Bracket | Escape


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    value: str
    number: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Game:
    tags: tuple[Tag, ...]
    body: tuple[BodyLine, ...]
    result: Result | None  # None only in a file with a syntax fault
    result_line: int = field(default=0, compare=False)

    def tag(self, name: str) -> Tag | None:
        return next((tag for tag in self.tags if tag.name == name), None)


@dataclass(frozen=True, slots=True)
class File:
    games: tuple[Game, ...]
