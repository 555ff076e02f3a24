"""From text to a record."""

from collections.abc import Iterator
from dataclasses import replace

from .. import record as r
from ..problems import Problem, in_order
from .body import BodyReader
from .characters import split_lines
from .faults import SyntaxFaults
from .layout import GameText, split_games
from .tags import read_tags


class GameReader:
    """One game. Its body is read line by line, so that a long game need not be held whole."""

    def __init__(self, text: GameText, faults: SyntaxFaults) -> None:
        self._text, self._faults = text, faults
        self.without_body = r.Game(read_tags(text, faults), (), text.result, text.last_line if text.result else 0)
        self.body = BodyReader(faults).read(text)

    def has_syntax_fault(self) -> bool:
        """In as much as has been read."""
        return self._faults.any_within(self._text.first_line, self._text.last_line)

    def read_whole(self) -> r.Game:
        return replace(self.without_body, body=tuple(self.body))


def read_games(text: str, faults: SyntaxFaults) -> Iterator[GameReader]:
    for game in split_games(split_lines(text, faults), faults):
        yield GameReader(game, faults)


def read_record(text: str) -> tuple[r.File, list[Problem]]:
    """The record, and the syntax problems. A line that cannot be read is left out of the record."""
    faults = SyntaxFaults()
    file = r.File(tuple(game.read_whole() for game in read_games(text, faults)))
    return file, in_order([*faults.by_line.values()])
