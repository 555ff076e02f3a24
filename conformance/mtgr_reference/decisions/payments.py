"""Whether what was paid in a window is what was due."""

from collections import Counter

from .. import record as r
from ..exemptions import exemption
from ..rules import Fault
from ..symbols import Amount
from .general import MissingLine
from .windows import Window


@exemption
def taps_may_stand_for_mana(window: Window, reads_text: bool) -> bool:
    """Tapping a creature or artifact may pay for mana, as with convoke, unless the activation cost names the tap."""
    parts = window.activation.parts if window.activation and reads_text else {}
    own_taps = window.possibly_paid(("helping tap", window.item.source)) if "tap source" in parts else 0
    return "tap" not in parts and window.possibly_paid("helping tap") > own_taps


@exemption
def moves_may_stand_for_mana(window: Window, reads_text: bool) -> bool:
    """A move that the activation cost does not name may pay for mana, as with delve."""
    return window.possibly_paid("move") > 0 and not (reads_text and window.activation and window.activation.moves_cards)


@exemption
def life_may_stand_for_mana(window: Window, reads_text: bool) -> bool:
    """Life that nothing else accounts for may pay for mana."""
    named = window.activation.life if window.activation and reads_text else 0
    return window.possibly_paid("life") > window.announced_life + named


def has_other_payment(window: Window, reads_text: bool = True) -> bool:
    stand_ins = (taps_may_stand_for_mana, moves_may_stand_for_mana, life_may_stand_for_mana)
    return any(applies(window, reads_text) for applies in stand_ins)


def pay_lines(window: Window) -> list[r.Line[r.Pay]]:
    return [line for line in window.payments if isinstance(line.statement, r.Pay)]


def mana_possibly_paid(window: Window) -> int:
    return window.possibly_paid("mana") + window.unclaimed.total_after("mana with a wrong cause", window.line)


def wrong_amount(window: Window, due: int, described: str) -> Fault:
    paid = window.paid("mana")
    last_line = max((line.number for line in pay_lines(window)), default=None)
    kind = MissingLine if paid < due else Fault
    return kind(f"{window.item.id} is paid {paid} mana, but {described} is {due}", last_line)


def is_wrong_amount(window: Window, due: int, reads_text: bool = True) -> bool:
    paid = window.paid("mana")
    return paid > due or (paid < due and mana_possibly_paid(window) < due and not has_other_payment(window, reads_text))


def lacks_its_only_pay_line(window: Window) -> bool:
    """Of a mana ability, that is decision 0006 item 2's to report."""
    return window.kind == "mana ability" and not window.paid("mana") and not window.cost_lines


def types_lacking(window: Window, due: Amount) -> list[str]:
    """The colours, and the {C}, that are due and were not paid. Only where enough was paid, all of it in mana."""
    if not due.total() <= window.paid("mana") == mana_possibly_paid(window):
        return []
    paid: Amount = Counter(symbol for line in pay_lines(window) for symbol in line.statement.mana)
    return [symbol for symbol in "WUBRGC" if paid[symbol] < due[symbol]]
