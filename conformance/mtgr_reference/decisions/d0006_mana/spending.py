"""Item 4: spending mana is a cost of what it paid for."""

from itertools import product

from ... import record as r
from ... import wording
from ...rules import Fault
from ...symbols import SPLIT_SYMBOLS, ManaCost, amount_of
from ..general import WrongCause
from ..giving_way import (
    costs_are_waived,
    costs_could_differ,
    has_own_cost,
    has_replacement,
    is_commander,
    keyword_cost_could_differ,
    mana_could_be_spent_as_other,
    mana_is_waived,
    may_cost_otherwise,
)
from ..payments import (
    is_wrong_amount,
    lacks_its_only_pay_line,
    mana_possibly_paid,
    pay_lines,
    types_lacking,
    wrong_amount,
)
from ..windows import Window
from .adding import could_be_granted_ability
from .state import DECISION, ManaState

_MOST_SYMBOLS = 10  # hybrid or Phyrexian ones, in a cost whose ways of paying are all tried. No card has more.


@DECISION.line_rule("pay-cause", r.Pay)
def pay_cause(state: ManaState, line: r.Line[r.Pay]) -> Fault | None:
    if state.paid_for(line):
        return None
    return WrongCause(f"mana is paid {wording.cause(line.cause)}; expected `by cost:` and the ID of what it paid for")


def _total(window: Window) -> tuple[int, str]:
    value = window.cost_lines[-1].statement.new
    return amount_of(value).total(), f"its total cost {wording.mana(value)}"


def pays_commander_tax(state: ManaState, window: Window) -> bool:
    """No object causes the commander tax, so it may be paid with no `cost` line of its own."""
    return is_commander(window) and window.paid("mana") > _total(window)[0]


@DECISION.window_rule("cost-line-paid", unless=[mana_is_waived, costs_are_waived, pays_commander_tax])
def cost_line_paid(state: ManaState, window: Window) -> Fault | None:
    if window.cost_lines and is_wrong_amount(window, _total(window)[0], reads_text=False):
        return wrong_amount(window, *_total(window))
    return None


def effect_takes_payment(state: ManaState, window: Window) -> bool:
    """A mana ability's effect may let a player pay mana, and does so within the window."""
    return window.kind == "mana ability" and window.ability.effect.mentions_payment


@DECISION.window_rule(
    "pay-total",
    "mana ability",
    "other ability",
    level="card",
    unless=[
        mana_is_waived,
        costs_are_waived,
        effect_takes_payment,
        keyword_cost_could_differ,
        could_be_granted_ability,
    ],
)
def pay_total(state: ManaState, window: Window) -> Fault | None:
    cost = window.mana_cost
    if window.cost_lines:
        due, described = _total(window)
        if is_wrong_amount(window, due, reads_text=False):
            return None  # that is cost-line-paid's to report
    elif cost and not cost.split and not lacks_its_only_pay_line(window):
        due, described = cost.plain_total, "the mana in its activation cost"
        if "X" in cost.plain and window.paid("mana") > due:
            return None
    else:
        return None
    return wrong_amount(window, due, described) if is_wrong_amount(window, due) else None


def may_cost_more(state: ManaState, window: Window) -> bool:
    """A card with kicker, X or the like may be paid more than its printed cost, and so may a commander."""
    return (is_commander(window) or has_own_cost(state, window)) and window.paid("mana") > _least_and_most(window)[1]


def _least_and_most(window: Window) -> tuple[int, int]:
    """The mana that the printed cost may come to, whichever way its hybrid and Phyrexian symbols are paid."""
    cost = window.mana_cost or ManaCost("")
    least = sum(not symbol.endswith("P") for symbol in cost.split)
    most = sum(2 if symbol.startswith("2") else 1 for symbol in cost.split)
    return cost.plain_total + least, cost.plain_total + most


@DECISION.window_rule(
    "spell-cost-paid",
    "spell",
    level="card",
    unless=[
        mana_is_waived,
        has_replacement,
        may_cost_more,
        may_cost_otherwise,
        costs_could_differ,
    ],
)
def spell_cost_paid(state: ManaState, window: Window) -> Fault | None:
    cost = window.mana_cost
    if not cost or window.cost_lines:
        return None
    if cost.split and (window.symbol_choices or window.payments) and not costs_are_waived(state, window):
        return None  # decision 0033 has its own rules for these
    least, most = _least_and_most(window)
    if not costs_are_waived(state, window) and not window.possibly_paid("life"):
        least = cost.plain_total + len(cost.split)  # no Phyrexian symbol was paid with life
    described = f"its printed cost {wording.mana(cost.symbols)}"
    if mana_possibly_paid(window) < least:
        return wrong_amount(window, least, described if least == most else f"the least for {described}")
    if window.paid("mana") > most:
        return wrong_amount(window, most, described if least == most else f"the most for {described}")
    return None


def later_cost_line_may_be_missing(state: ManaState, window: Window) -> bool:
    """Where `costs` is waived, the last `cost` line need not give the total."""
    return bool(window.cost_lines) and costs_are_waived(state, window)


@DECISION.window_rule(
    "pay-colors",
    level="card",
    unless=[
        mana_is_waived,
        later_cost_line_may_be_missing,
        has_replacement,
        may_cost_otherwise,
        costs_could_differ,
        mana_could_be_spent_as_other,
    ],
)
def pay_colors(state: ManaState, window: Window) -> Fault | None:
    if not window.paid("mana"):
        return None
    if window.cost_lines:
        cost = window.cost_lines[-1].statement.new
        # What was announced is decision 0033's to judge.
        due = amount_of(cost) - amount_of(choice.payment for _, choice in window.announcements())
        lacking = types_lacking(window, due) if window.paid("mana") == amount_of(cost).total() else []
    elif window.mana_cost:
        cost = tuple(window.mana_cost.symbols)
        lacking = types_lacking(window, amount_of(window.mana_cost.plain)) or _unannounced_lacking(
            window, window.mana_cost
        )
    else:
        return None
    if lacking:
        message = (
            f"the mana paid for {window.item.id} lacks {wording.mana(lacking)}, which {wording.mana(cost)} requires"
        )
        return Fault(message, pay_lines(window)[-1].number)
    return None


def _unannounced_lacking(window: Window, cost: ManaCost) -> list[str]:
    """With no announcement, the mana still has to fit one of the ways in which the symbols can be paid."""
    least, most = _least_and_most(window)
    paid = window.paid("mana")
    if window.symbol_choices or len(cost.split) > _MOST_SYMBOLS or not least <= paid == mana_possibly_paid(window):
        return []
    may_be_more = (
        paid > most or is_commander(window) or (window.card is not None and "own-cost" in window.card.explains)
    )
    for payments in product(*(SPLIT_SYMBOLS.get(symbol, ["life"]) for symbol in cost.split)):
        due = amount_of([*cost.plain, *payments])
        if (due.total() == paid or (may_be_more and due.total() < paid)) and not types_lacking(window, due):
            return []
    return cost.split
