"""What the rules of decision 0006 remember. Each item's module keeps its part up to date."""

from collections import Counter, defaultdict
from typing import Any

from ... import record as r
from ...exemptions import exemption
from ...state import GameObject, GameState
from ..decision import Decision, DecisionState
from ..other_cards import OtherCards, affecting
from ..windows import Windows


class ManaState(DecisionState):
    def __init__(self, game: GameState, windows: Windows, other_cards: OtherCards) -> None:
        super().__init__(game, windows, other_cards)
        # Item 2
        self.left_for_cost: dict[r.Id, r.Id] = {}  # what left the battlefield as a cost, and whose
        self.last_arrival_in_hand = 0  # the line

        # Item 3
        self.last_resolved: r.Id | None = None
        self.resolved_spells: set[r.Id] = set()  # that went to the graveyard or exile in this step

        # Item 5
        self.awaiting_life_loss: set[r.Id] = set()  # mana abilities that have dealt damage
        self.miscaused_life_loss: set[r.Id] = set()  # those whose damage is followed by a loss with another cause

        # Item 6
        self.pools_emptied: r.Line[r.LoseMana] | None = None  # unless play has gone on since
        self.lost: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by player, since anyone last acted

        # What shows the items
        self.latest_mana_ability: dict[r.Id, r.Id] = {}  # by source
        self.has_mana = False  # in a pool, at the last step or turn line


DECISION = Decision(ManaState)


def is_mana_ability(item: GameObject | None) -> bool:
    return item is not None and item.kind == "mana"


@exemption
def is_lasting_mana(state: ManaState, line: r.Line[Any]) -> bool:
    """Mana that outlasts a step, or changes type instead, can only be written as lost and added again."""
    add = line.statement
    if not isinstance(add, r.Add) or not (lost := state.lost.get(add.player)) or len(add.mana) > lost.total():
        return False
    causer = state.causer(line)
    may_change_type = set(add.mana) == {"C"} or (causer and state.other_cards.first(affecting(causer), "keeps-mana"))
    return bool(may_change_type) or Counter(add.mana) <= lost


@exemption
def is_replaced_add(state: ManaState, line: r.Line[Any]) -> bool:
    """How an `add` with a `replacement` is attributed is undecided."""
    return isinstance(line.statement, r.Add) and bool(line.replacements)


def is_resolving(item: GameObject | None) -> bool:
    return item is not None and item.resolving
