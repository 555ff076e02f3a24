"""What the rules of decision 0006 remember. Each item's module keeps its part up to date."""

from collections import Counter, defaultdict
from typing import Any

from ... import record as r
from ...state import GameObject, GameState
from ..decision import Decision, DecisionState
from ..explanations import Explanations
from ..line_index import LineIndex
from ..windows import Windows


class ManaState(DecisionState):
    def __init__(self, game: GameState, windows: Windows, explanations: Explanations) -> None:
        super().__init__(game, windows, explanations)
        # Item 2
        self.misattributed = LineIndex()  # payments, by part and by an ID that they use or name, but not as its cost
        self.left_for_cost: dict[r.Id, r.Id] = {}  # what left the battlefield as a cost, and whose
        self.last_arrival_in_hand = 0  # the line

        # Item 3
        self.last_resolved: r.Id | None = None
        self.resolved_spells: set[r.Id] = set()  # that went to the graveyard or exile in this step

        # Item 5
        self.damaging_ability: dict[r.Id, r.Id] = {}  # by source, its latest mana ability whose text has damage
        self.miscaused_damage: dict[r.Id, r.Line[r.Damage]] = {}  # by the mana ability that it seems to be
        self.awaiting_life_loss: set[r.Id] = set()  # mana abilities that have dealt damage
        self.miscaused_life_loss: set[r.Id] = set()  # those whose damage is followed by a loss with another cause

        # Item 6
        self.pools_emptied: r.Line[r.LoseMana] | None = None  # unless play has gone on since
        self.lost: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by player, as this step ends
        self.lost_at_last_step: dict[str, Counter[str]] = {}  # until this step's first action


DECISION = Decision(ManaState)


def is_mana_ability(item: GameObject | None) -> bool:
    return item is not None and item.kind == "mana"


def is_replaced_add(state: ManaState, line: r.Line[Any]) -> bool:
    """How an `add` with a `replacement` is attributed is undecided."""
    return isinstance(line.statement, r.Add) and bool(line.replacements)


def restores_lasting_mana(state: ManaState, line: r.Line[Any]) -> bool:
    """Mana that outlasts a step can only be written as lost, then added again as the next step begins."""
    add = line.statement
    return isinstance(add, r.Add) and Counter(add.mana) <= state.lost_at_last_step.get(add.player, Counter())


def is_by_resolving_spell(state: ManaState, line: r.Line[Any]) -> bool:
    """A spell may do it as it resolves."""
    causer = state.causer(line)
    return causer is not None and causer.resolving and causer.sort != "ability"


def is_by_resolving_ability(state: ManaState, line: r.Line[Any]) -> bool:
    """An ability on the stack may do it as it resolves."""
    causer = state.causer(line)
    return causer is not None and causer.resolving and causer.sort == "ability"
