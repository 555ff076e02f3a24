"""Generated files, each with what an implementation must say about it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import mtgr_reference
from mtgr_conformance.corpus import LEVELS, Catalogue, Requirement
from mtgr_conformance.roles.viewer.frames import Frame
from mtgr_tools.faults import BREAKABLE, edits_of
from mtgr_tools.lint.twins import MAX_CHANGED_LINES

from .writer import WrittenGame


class Fault(NamedTuple):
    requirement: Requirement
    why: str
    check: int | None


class Example(NamedTuple):
    game: WrittenGame  # without the fault
    data: bytes
    fault: Fault | None = None
    lines: Sequence[int] = ()

    @classmethod
    def valid(cls, game: WrittenGame) -> "Example":
        return cls(game, game.text.encode())

    @property
    def expect(self) -> str:
        return "invalid" if self.fault else "valid"

    @property
    def acceptable_checks(self) -> list[int]:
        return [self.fault.check] if self.fault and self.fault.check else []

    @property
    def replay(self) -> list[Frame]:
        return [] if self.fault else self.game.frames


def injectable(catalogue: Catalogue, level: str, capabilities: Collection[str]) -> list[Requirement]:
    """The requirements that can be broken in a way that such an implementation must notice."""
    levels = LEVELS[: LEVELS.index(level) + 1] if "cards" in capabilities else LEVELS[: min(LEVELS.index(level) + 1, 2)]
    return [catalogue.requirements[id] for id in BREAKABLE if catalogue.requirements[id].level in levels]


def breaking(
    requirement: Requirement, written: WrittenGame, why: str | None = None, first: int = 0
) -> Iterator[Example]:
    """The game with each small fault that every correct validator finds, starting from the one at `first`."""
    if written.explains.intersection(requirement.gives_way_to):
        return
    game = written.game
    # A validator need not know an ability by its card's name.
    uses = [use for use in game.uses if requirement.level != "card" or use.kind == "spell" or use.text]
    edits = [
        edit
        for use in uses
        for edit in edits_of(game, use, [requirement.id])
        if why in (None, edit.why) and not edit.needs_close_reading and edit.size <= MAX_CHANGED_LINES
    ]
    start = first % max(len(edits), 1)
    for edit in edits[start:] + edits[:start]:
        text, lines = edit.apply(game)
        # Some edits upset a later line, such as a keyframe, and would be two faults.
        if edit.check or not mtgr_reference.check(text, "core"):
            yield Example(written, text.encode(), Fault(requirement, edit.why, edit.check), lines)
