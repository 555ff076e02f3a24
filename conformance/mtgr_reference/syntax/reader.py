"""From text to a record."""

from collections.abc import Callable, Iterator

from .. import record as r
from ..problems import Problem, in_order
from .body import BodyReader
from .characters import split_lines
from .faults import SyntaxFaults
from .layout import split_games
from .tags import read_tags


def read_record(text: str) -> tuple[r.File, list[Problem]]:
    """The record, and the syntax problems. A line that cannot be read is left out of the record."""
    faults = SyntaxFaults()
    file = r.File(tuple(game for game, _ in read_games(text, faults)))
    return file, in_order([*faults.by_line.values()])


def read_games(
    text: str, faults: SyntaxFaults, progress: Callable[[], None] | None = None
) -> Iterator[tuple[r.Game, bool]]:
    """Each game, and whether it is free of syntax faults."""
    for game in split_games(split_lines(text, faults), faults):
        tags, body = read_tags(game, faults), BodyReader(faults).read(game, progress)
        is_well_formed = not faults.any_within(game.first_line, game.last_line)
        yield r.Game(tags, body, game.result, game.last_line if game.result else 0), is_well_formed
