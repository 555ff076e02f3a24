"""Generated files, each with what an implementation must say about it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mtgr_conformance.corpus import LEVELS, Catalogue, Requirement
from mtgr_conformance.roles.viewer.frames import Frame

from . import faults_0006, faults_0033, faults_full_trail
from .edits import Edit
from .game import Game

_INJECTORS = {
    injector.__name__.replace("_", "-"): injector
    for module in (faults_0006, faults_0033, faults_full_trail)
    for injector in module.INJECTORS
}
# These read a printed cost, or give way to cards that they know nothing of.
_NEED_CARD_FACTS = {
    "add-matches-text", "announced-card-cost-paid", "announced-colors-paid", "announcements-match-card",
    "card-symbols-announced", "first-cost-matches-card", "mana-ability-other-costs", "mana-damage-amount",
    "mana-damage-costs-life", "mana-life-gain-recorded", "mana-trigger-event", "pay-colors", "spell-cost-paid",
}  # fmt: skip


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

    @classmethod
    def invalid(cls, game: Game, requirement: Requirement, edit: Edit) -> "Example":
        data, lines = edit.apply(game)
        return cls(game, data, Fault(requirement, edit.why, edit.check), lines)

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
    levels = LEVELS[: LEVELS.index(level) + 1]
    ids = [id for id in _INJECTORS if "cards" in capabilities or id not in _NEED_CARD_FACTS]
    return [catalogue.requirements[id] for id in ids if catalogue.requirements[id].level in levels]


def edits_against(requirement: Requirement, game: Game) -> list[Edit]:
    return [edit for edit in _INJECTORS[requirement.id](game) if edit.is_small]
