"""Every way in which the tools break a valid game, each written once, as an edit of its typed record.

`fuzz` makes them in generated games, and the suite's own measurements in records of every card and in real games.
"""

from collections.abc import Collection, Iterator

from . import abilities, announcements, mana, side_effects  # noqa: F401 (importing a module lists its faults)
from .edits import FAULTS, Edit
from .game import Game, Use

__all__ = ["BREAKABLE", "Edit", "Game", "Use", "edits_of"]

BREAKABLE = list(dict.fromkeys(requirement for fault in FAULTS for requirement in fault.requirements))


def edits_of(game: Game, use: Use, requirements: Collection[str] = BREAKABLE) -> Iterator[Edit]:
    """Each way to break one of these requirements in one cast, ability or loss of mana."""
    for fault in FAULTS:
        if use.kind in fault.kinds and any(each in requirements for each in fault.requirements):
            for edit in fault.edits(game, use):
                edit = edit._replace(requirement=edit.requirement or fault.requirements[0])
                if edit.requirement in requirements:
                    yield edit
