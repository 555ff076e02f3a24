"""Item 2: a mana ability's costs are attributed to it."""

from typing import Any

from ... import record as r
from ... import wording
from ...abilities import ActivationCost
from ...rules import Fault
from ..general import MissingLine, costs_are_waived, mana_is_waived
from ..parts import PAYMENTS, Part, parts_paid
from ..windows import Window
from .state import DECISION, ManaState

# The kinds of payment that each requirement covers, as a message names them
_BASIC_PARTS = {
    "tap source": "{T}",
    "sacrifice source": "sacrificing its source",
    "sacrifice": "a sacrifice",
    "exile source": "exiling its source",
    "life": "life",
}
_OTHER_PARTS = {
    "untap source": "{Q}",
    "tap": "tapping a permanent",
    "untap": "untapping a permanent",
    "remove counters": "removing counters",
    "put counters": "putting on a counter",
    "energy": "energy",
    "from hand": "a card from a hand",
    "from graveyard": "a card from a graveyard",
    "from battlefield": "a permanent that leaves the battlefield",
    "from library": "a card from a library",
}


@DECISION.records(*PAYMENTS)
def _record_payment(state: ManaState, line: r.Line[Any]) -> None:
    if not state.windows.open or isinstance(line.cause, r.UnknownCause):
        return
    paid_for, statement = state.paid_for(line), line.statement
    source = paid_for.source if paid_for else None
    ids = set()
    if isinstance(statement, r.ObjectEvent) and statement.object.id != source:
        ids.add(statement.object.id)
    if isinstance(line.cause, (r.ObjectCause, r.CostCause)) and not source:
        ids.add(line.cause.id)
    for id in ids:
        for part in parts_paid(statement):
            state.windows.index.add(("misattributed", part, id), line)


def _unpaid(window: Window, cost: ActivationCost, names: dict[str, str]) -> dict[Part, str]:
    unpaid: dict[Part, str] = {}
    for kind, due in cost.parts.items():
        if kind in names:
            part = (kind, window.item.source) if kind.endswith(" source") else kind
            if f"{kind} source" in cost.parts:  # a line for the source is not one for another permanent too
                due += min(1, window.possibly_paid((f"{kind} source", window.item.source)))
            if window.possibly_paid(part) < due:
                unpaid[part] = f"{due} life" if kind == "life" else names[kind]
    return unpaid


def _misattributed(window: Window, parts: dict[Part, str]) -> Fault | None:
    """A line of the right kind that plainly pays the cost, under another cause."""
    ability = window.item
    for part, name in parts.items():
        for id in (ability.source, ability.id):
            if line := window.index.first_after(("misattributed", part, id), window.line):
                cause = wording.cause(line.cause)
                return Fault(f"{name} is a cost of {ability.id}, but this line has {cause}", line.number)
    return None


def _missing(state: ManaState, window: Window, parts: dict[Part, str]) -> Fault | None:
    id = window.item.id
    if parts and not mana_is_waived(state):
        return MissingLine(f"the cost of {id} has {next(iter(parts.values()))}, but no line pays it all by cost:{id}")
    return None


def _could_be_replaced(state: ManaState, window: Window) -> bool:
    return bool(state.other_cards.first(window.affected, "payment"))


@DECISION.window_rule("mana-ability-cost-recorded", "mana ability", level="card")
def mana_ability_cost_recorded(state: ManaState, window: Window) -> Fault | None:
    """The mana in the cost is judged with all other payments of mana, under item 4."""
    if not window.activation or not (unpaid := _unpaid(window, window.activation, _BASIC_PARTS)):
        return None
    if fault := _misattributed(window, unpaid):
        return fault
    if _could_be_replaced(state, window):
        unpaid.pop("life", None)
    return _missing(state, window, unpaid)


@DECISION.records(r.Move, r.NewCard, r.NewHidden)
def _record_arrival_in_hand(state: ManaState, line: r.Line[r.Move | r.NewCard | r.NewHidden]) -> None:
    statement = line.statement
    if (statement.to if isinstance(statement, r.Move) else statement.zone) == r.HAND:
        state.last_arrival_in_hand = line.number


def _keeps_a_card(state: ManaState, window: Window, cost: ActivationCost) -> bool:
    """A card that reaches a hand within the window may have come after the hand was discarded."""
    hand = state.game.players[window.item.controller].hand
    return cost.discards_hand and bool(hand) and state.last_arrival_in_hand < window.line


def library_is_waived(state: ManaState, window: Window) -> bool:
    """The source does not record all that happens in libraries."""
    return "library" in state.game.waived and window.ability.cost_uses_library


@DECISION.window_rule(
    "mana-ability-other-costs", "mana ability", level="card", unless=[costs_are_waived, library_is_waived]
)
def mana_ability_other_costs(state: ManaState, window: Window) -> Fault | None:
    if not (cost := window.activation) or _OTHER_PARTS.keys().isdisjoint(cost.parts):
        return None
    unpaid = _unpaid(window, cost, _OTHER_PARTS)
    if _keeps_a_card(state, window, cost):
        unpaid.setdefault("from hand", "the whole hand")
    # An empty hand or "Remove X counters" may take no line; but one that it does take has the right cause.
    of_any_amount: dict[Part, str] = {kind: name for kind, name in _OTHER_PARTS.items() if cost.parts.get(kind) == 0}
    fault = _misattributed(window, unpaid | of_any_amount) or _missing(state, window, unpaid)
    return None if fault and _could_be_replaced(state, window) else fault


@DECISION.records(r.Play, r.Cast, r.Move)
def _record_departure(state: ManaState, line: r.Line[r.ZoneChange]) -> None:
    move = line.statement
    state.left_for_cost.pop(move.object.id, None)
    if isinstance(line.cause, r.CostCause) and move.from_.name == "battlefield" != move.to.name:
        state.left_for_cost[move.object.id] = line.cause.id


def is_part_of_the_same_cost(state: ManaState, line: r.Line[r.Tap]) -> bool:
    """The parts of one cost are paid together, and may be written in any order."""
    return line.cause == r.CostCause(state.left_for_cost[line.statement.object.id])


@DECISION.line_rule("cost-tap-on-battlefield", r.Tap, unless=[is_part_of_the_same_cost])
def cost_tap_on_battlefield(state: ManaState, line: r.Line[r.Tap]) -> Fault | None:
    id = line.statement.object.id
    if (
        id in state.left_for_cost
        and isinstance(line.cause, r.CostCause)
        and state.game.objects[id].zone != r.BATTLEFIELD
    ):
        return Fault(
            f"{id} is tapped as a cost, but it has left the battlefield as a cost of {state.left_for_cost[id]}"
        )
    return None
