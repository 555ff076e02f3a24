"""Going through a game's main line."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from .. import record as r
from .changes import CHANGES
from .game import GameState
from .keyframes import resynchronise

Entries = Sequence[r.Line[Any]]


def main_line(game: r.Game) -> Iterator[tuple[r.Line[Any], Entries]]:
    """Each statement outside variations. A `keyframe` or `priority` line comes with the lines under it."""
    return main_line_of(game.body)


def main_line_of(body: Iterable[r.BodyLine]) -> Iterator[tuple[r.Line[Any], Entries]]:
    holder: r.Line[Any] | None = None
    entries: list[r.Line[Any]] = []
    for line in body:
        if not isinstance(line, r.Line) or line.time is None:
            continue
        if holder:
            if line.depth > holder.depth:
                entries.append(line)
                continue
            yield holder, entries
            holder = None
        if isinstance(line.statement, (r.Keyframe, r.Priority)):
            holder, entries = line, []
        else:
            yield line, ()
    if holder:
        yield holder, entries


def apply(state: GameState, line: r.Line[Any], entries: Entries) -> None:
    if change := CHANGES.get(type(line.statement)):
        change(state, line)
    elif isinstance(line.statement, r.Keyframe):
        resynchronise(state, entries)


def play(game: r.Game) -> Iterator[tuple[GameState, r.Line[Any], Entries]]:
    """The state just after each line of `main_line`. It is one object, which changes as the game goes on.

    The game must be free of syntax faults, and may have any others.
    """
    state = GameState(game)
    for line, entries in main_line(game):
        apply(state, line, entries)
        yield state, line, entries
