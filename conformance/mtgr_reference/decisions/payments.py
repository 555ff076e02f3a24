"""Whether what was paid in a window is what was due."""

from .. import record as r
from ..exemptions import exemption
from ..rules import Fault
from .decision import DecisionState
from .general import MissingLine
from .parts import LIFE, MANA, MOVE, TAP, tap_of
from .windows import Window


def mana_is_waived(state: DecisionState, window: Window) -> bool:
    """The source does not record all mana."""
    return "mana" in state.game.waived


def costs_are_waived(state: DecisionState, window: Window) -> bool:
    """The source does not record all costs and choices of cost."""
    return "costs" in state.game.waived


@exemption
def taps_may_stand_for_mana(window: Window) -> bool:
    """A tap that the activation cost does not name may pay for mana, as with convoke and improvise."""
    cost = window.activation
    if cost and cost.taps_others:
        return False
    own_taps = window.possibly_paid(tap_of(window.item.source)) if cost and cost.taps_source else 0
    return window.possibly_paid(TAP) > own_taps


@exemption
def moves_may_stand_for_mana(window: Window) -> bool:
    """A move that the activation cost does not name may pay for mana, as with delve."""
    return window.possibly_paid(MOVE) > 0 and not (window.activation and window.activation.moves_cards)


@exemption
def life_may_stand_for_mana(window: Window) -> bool:
    """Life that nothing else accounts for may pay for mana."""
    return window.possibly_paid(LIFE) > window.announced_life + (window.activation.life if window.activation else 0)


def has_other_payment(window: Window) -> bool:
    return taps_may_stand_for_mana(window) or moves_may_stand_for_mana(window) or life_may_stand_for_mana(window)


def compare_mana_paid(window: Window, due: int, described: str) -> Fault | None:
    paid = window.paid(MANA)
    if paid == due:
        return None
    pays = [line.number for line in window.payments if isinstance(line.statement, r.Pay)]
    message, line = f"{window.item.id} is paid {paid} mana, but {described} is {due}", max(pays, default=None)
    if paid > due:
        return Fault(message, line)
    if window.possibly_paid(MANA) + window.miscaused_mana() >= due or has_other_payment(window):
        return None
    if not pays and window.item.kind == "mana" and not window.cost_lines:
        return None  # the missing line is decision 0006 item 2's to report
    return MissingLine(message, line)
