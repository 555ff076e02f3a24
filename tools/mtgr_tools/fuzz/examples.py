"""Generated files, each with what an implementation must say about it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from hypothesis import strategies as st

from mtgr_conformance.corpus import LEVELS, Catalogue, Requirement
from mtgr_conformance.replays import Frame

from . import faults_0006, faults_0033
from .game import Game
from .plans import plans
from .writer import write_game

_INJECTORS = {
    injector.__name__.replace("_", "-"): injector for injector in (*faults_0006.INJECTORS, *faults_0033.INJECTORS)
}


class Fault(NamedTuple):
    requirement: Requirement
    why: str
    check: int | None


class Example(NamedTuple):
    game: Game  # without the fault
    data: bytes
    fault: Fault | None = None
    lines: Sequence[int] = ()

    @classmethod
    def valid(cls, game: Game) -> "Example":
        return cls(game, game.data(game.lines))

    @property
    def expect(self) -> str:
        return "invalid" if self.fault else "valid"

    @property
    def acceptable_checks(self) -> list[int]:
        return [self.fault.check] if self.fault and self.fault.check else []

    @property
    def replay(self) -> list[Frame]:
        return [] if self.fault else self.game.replay()


def injectable(catalogue: Catalogue, level: str, capabilities: Collection[str]) -> list[Requirement]:
    """The requirements that can be broken in a way that such an implementation must notice."""
    levels = [name for name in LEVELS[: LEVELS.index(level) + 1] if name != "card" or "cards" in capabilities]
    return [catalogue.requirements[id] for id in _INJECTORS if catalogue.requirements[id].level in levels]


@st.composite
def examples(draw: st.DrawFn, requirements: Sequence[Requirement]) -> Example:
    # The requirement is drawn first, so that it stays the same while the game shrinks.
    is_faulty, requirement = draw(st.integers(0, 7)), draw(st.sampled_from(requirements))
    game = write_game(draw(plans()))
    edits = [edit for edit in _INJECTORS[requirement.id](game) if edit.is_small] if is_faulty else []
    if not edits:
        return Example.valid(game)
    edit = draw(st.sampled_from(edits))
    data, lines = edit.apply(game)
    return Example(game, data, Fault(requirement, edit.why, edit.check), lines)
