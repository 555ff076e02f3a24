"""Decision 0033: hybrid and Phyrexian mana."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from .. import record as r
from .. import spelling, wording
from ..exemptions import exemption
from ..rules import Fault
from ..state import GameState
from ..symbols import SPLIT_SYMBOLS, ManaCost, amount_of
from .decision import Decision, DecisionState, Unless
from .explanations import Explanations
from .general import MissingLine
from .giving_way import (
    costs_are_waived,
    costs_could_differ,
    has_own_cost,
    has_replacement,
    is_commander,
    mana_could_be_spent_as_other,
    mana_is_waived,
    may_cost_otherwise,
)
from .parts import life_lost
from .payments import (
    has_other_payment,
    is_wrong_amount,
    lacks_its_only_pay_line,
    pay_lines,
    types_lacking,
    wrong_amount,
)
from .windows import Window, Windows


class SymbolState(DecisionState):
    def __init__(self, game: GameState, windows: Windows, explanations: Explanations) -> None:
        super().__init__(game, windows, explanations)
        self.proposed: set[r.Id] = set()  # what was cast or activated, and not just found on the stack or copied


DECISION = Decision(SymbolState)
line_rule, window_rule = DECISION.line_rule, DECISION.window_rule

CostRule = Callable[[SymbolState, Window, ManaCost], Fault | None]


def cost_rule(
    for_ability: str, for_card: str, unless: Unless = (), unless_card: Unless = ()
) -> Callable[[CostRule], CostRule]:
    """One rule, two requirements: an ability's cost is in its text, while a card's needs card facts."""

    def register(find: CostRule) -> CostRule:
        def find_with_cost(state: SymbolState, window: Window) -> Fault | None:
            cost = window.mana_cost
            return (
                find(state, window, cost)
                if cost and (cost.split or window.symbol_choices or window.cost_lines)
                else None
            )

        window_rule(for_ability, "mana ability", "other ability", level="card", unless=unless)(find_with_cost)
        window_rule(for_card, "spell", level="card", unless=[*unless, *unless_card])(find_with_cost)
        return find

    return register


def is_cast_for_free(state: SymbolState, window: Window) -> bool:
    """With no announcement, and a cost that starts at nothing, a held card may have let the spell be cast for free."""
    starts_at_nothing = window.cost_lines[0].statement.old == ("0",) if window.cost_lines else not window.paid("mana")
    is_free = starts_at_nothing and not window.paid("life") and not window.symbol_choices
    return is_free and state.explanations.gives_way("costs", window.line)


# Item 1: the announcement


@line_rule("symbol-exists", r.Choose, r.PlayerChoose)
def symbol_exists(state: SymbolState, line: r.Line[r.Choose | r.PlayerChoose]) -> Fault | None:
    choice = line.statement.choice
    if isinstance(choice, r.SymbolChoice) and choice.symbol not in SPLIT_SYMBOLS:
        return Fault(
            f"{{{choice.symbol}}} is not one of the 35 hybrid and Phyrexian symbols; mind the order of its colours"
        )
    return None


@line_rule("symbol-payment", r.Choose, r.PlayerChoose)
def symbol_payment(state: SymbolState, line: r.Line[r.Choose | r.PlayerChoose]) -> Fault | None:
    choice = line.statement.choice
    if isinstance(choice, r.SymbolChoice) and (ways := SPLIT_SYMBOLS.get(choice.symbol)) and choice.payment not in ways:
        announced, allowed = spelling.payment(choice.payment), " or ".join(map(spelling.payment, ways))
        return Fault(f"{{{choice.symbol}}} is announced as {announced}, but it is paid with {allowed}")
    return None


@window_rule("announcement-timing")
def announcement_timing(state: SymbolState, window: Window) -> Fault | None:
    later_step = window.first_later_step
    for number, _ in window.announcements() if window.symbol_choices else ():
        if number < window.line:
            return Fault(f"the symbol is announced before the cast on line {window.line}", number)
        if later_step and number > later_step:
            return Fault(f"the symbol is announced after the target, cost or payment on line {later_step}", number)
    return None


@DECISION.records(r.Cast, r.NewAbility)
def _record_proposal(state: SymbolState, line: r.Line[Any]) -> None:
    if isinstance(line.statement, r.Cast):
        state.proposed.add(line.statement.object.id)
    elif line.statement.in_stack:
        state.proposed.add(line.statement.id)


@line_rule("announcement-timing", r.Choose)
def announcement_within_window(state: SymbolState, line: r.Line[r.Choose]) -> Fault | None:
    id = line.statement.object.id
    is_waiting = id in state.game.stack and not state.game.stack[id].resolving
    is_past_window = id in state.proposed and id not in state.windows.open
    if isinstance(line.statement.choice, r.SymbolChoice) and is_waiting and is_past_window:
        return Fault(f"the symbol is announced after {id} was cast or activated and play has gone on")
    return None


def has_other_symbols_to_pay(state: SymbolState, window: Window) -> bool:
    """A card whose printed cost has no hybrid or Phyrexian symbol may have some in another cost."""
    has_none = window.mana_cost is not None and not window.mana_cost.split
    return has_none and (has_own_cost(state, window) or state.explanations.gives_way("costs", window.line))


@exemption
def waived_costs_allow_too_few_announcements(state: SymbolState) -> bool:
    """Where `costs` is waived, some announcements may be missing; but those that are there fit the cost."""
    return "costs" in state.game.waived


@cost_rule("announcements-match-ability", "announcements-match-card", unless_card=[has_other_symbols_to_pay])
def announcements_match(state: SymbolState, window: Window, cost: ManaCost) -> Fault | None:
    announcements = window.announcements(len(cost.split))
    symbols = [choice.symbol for _, choice in announcements]
    if not symbols or symbols == cost.split or window.has_impossible_announcement():
        return None
    message = (
        f"{window.item.id} announces {wording.mana(symbols)}, "
        f"but the split symbols of its cost are {wording.mana(cost.split) if cost.split else 'none'}"
    )
    remaining = iter(cost.split)  # so that each symbol is looked for after the one before
    for number, choice in announcements:
        if choice.symbol not in remaining:
            return Fault(message, number)
    return None if waived_costs_allow_too_few_announcements(state) else MissingLine(message)


# Item 2: cost values


def _announced_payments(window: Window) -> list[r.Payment]:
    return [choice.payment for _, choice in window.announcements()]


def _first_cost_has_payments(window: Window) -> bool:
    return amount_of(_announced_payments(window)) <= amount_of(window.cost_lines[0].statement.old)


def starts_with_commander_tax(state: SymbolState, window: Window) -> bool:
    """No object causes the commander tax, so the first cost value may include it."""
    first, announced = amount_of(window.cost_lines[0].statement.old), window.cost_as_announced() or Counter()
    return is_commander(window) and announced <= first and (first - announced).keys() == {"1"}


@window_rule("first-cost-has-payments", unless=[costs_are_waived])
def first_cost_has_payments(state: SymbolState, window: Window) -> Fault | None:
    if not window.cost_lines or window.has_impossible_announcement() or _first_cost_has_payments(window):
        return None
    first = window.cost_lines[0]
    announced = wording.clipped(" ".join(map(spelling.payment, _announced_payments(window))))
    return Fault(f"the cost starts at {wording.mana(first.statement.old)}, but {announced} was announced", first.number)


@cost_rule(
    "first-cost-matches-ability",
    "first-cost-matches-card",
    unless=[costs_are_waived],
    unless_card=[starts_with_commander_tax],
)
def first_cost_matches(state: SymbolState, window: Window, cost: ManaCost) -> Fault | None:
    if not window.cost_lines or not _first_cost_has_payments(window) or (window.kind == "spell" and not cost.split):
        return None
    first, announced = window.cost_lines[0], window.cost_as_announced()
    if announced is None or amount_of(first.statement.old) == announced:
        return None
    return Fault(
        f"the cost starts at {wording.mana(first.statement.old)}, "
        f"but {wording.mana(cost.symbols)} as announced is {wording.amount(announced)}",
        first.number,
    )


def commanders_cost_could_differ(state: SymbolState, window: Window) -> bool:
    """A cast from the command zone gives way to a card that could change its cost."""
    return is_commander(window) and costs_could_differ(state, window)


def pays_more_as_it_may(state: SymbolState, window: Window) -> bool:
    """A card with a cost of its own, or a commander, may be paid more than its printed cost as announced."""
    may_cost_more = has_own_cost(state, window) or is_commander(window)
    return may_cost_more and window.paid("mana") > (window.cost_as_announced() or Counter()).total()


@cost_rule(
    "announced-ability-cost-paid",
    "announced-card-cost-paid",
    unless=[mana_is_waived, costs_are_waived],
    unless_card=[pays_more_as_it_may, may_cost_otherwise, commanders_cost_could_differ],
)
def announced_cost_paid(state: SymbolState, window: Window, cost: ManaCost) -> Fault | None:
    if not window.symbol_choices or window.cost_lines or (announced := window.cost_as_announced()) is None:
        return None
    if is_wrong_amount(window, announced.total()) and not lacks_its_only_pay_line(window):
        return wrong_amount(window, announced.total(), f"{wording.mana(cost.symbols)} as announced")
    return None


@window_rule(
    "announced-colors-paid",
    level="card",
    unless=[mana_is_waived, has_replacement, costs_could_differ, mana_could_be_spent_as_other],
)
def announced_colors_paid(state: SymbolState, window: Window) -> Fault | None:
    if not window.symbol_choices or window.has_impossible_announcement():
        return None
    announced = amount_of(_announced_payments(window))
    if window.cost_lines:
        due = amount_of(window.cost_lines[-1].statement.new)
    else:
        due = window.cost_as_announced() or announced
    is_all_in_mana = window.paid("mana") == due.total() or not has_other_payment(window)
    lacking = types_lacking(window, due) if is_all_in_mana else []
    if lacking and not types_lacking(window, due - announced):  # that would be pay-colors' to report
        message = f"the mana paid for {window.item.id} lacks {wording.mana(lacking)}, which was announced"
        return Fault(message, pay_lines(window)[-1].number)
    return None


# Item 3: life


@window_rule("phyrexian-life-paid", unless=[costs_are_waived])
def phyrexian_life_paid(state: SymbolState, window: Window) -> Fault | None:
    due, id = window.announced_life, window.item.id
    if not due or window.has_impossible_announcement() or window.possibly_paid("life") >= due:
        return None
    last_payment = max((line.number for line in window.payments if isinstance(line.statement, r.Life)), default=None)
    return MissingLine(f"{id} announces {due} life, but {window.paid('life')} is paid by cost:{id}", last_payment)


@line_rule("life-paid-last", r.Target, r.Cost)
def life_paid_last(state: SymbolState, line: r.Line[r.Target | r.Cost]) -> Fault | None:
    window = state.windows.open.get(line.statement.object.id)
    if window and window.symbol_choices and window.paid("life"):
        return Fault(f"life for {window.item.id} is already paid; targets and cost changes come before the payment")
    return None


def is_replaced(state: SymbolState, line: r.Line[r.Life]) -> bool:
    """A payment with a `replacement` may take the total below 0."""
    return bool(line.replacements)


@line_rule("life-affordable", r.Life, unless=[is_replaced])
def life_affordable(state: SymbolState, line: r.Line[r.Life]) -> Fault | None:
    life, paid_for = line.statement, state.paid_for(line)
    window = state.windows.open.get(paid_for.id) if paid_for else None
    if window and window.announced_life and life.new < 0 and life_lost(life):
        return Fault(f"{wording.quoted(life.player)} pays {life_lost(life)} life, but has only {life.old}")
    return None


# Item 5: always written. (Item 4 is all within the numbered checks.)


@cost_rule(
    "ability-symbols-announced", "card-symbols-announced", unless=[costs_are_waived], unless_card=[is_cast_for_free]
)
def symbols_announced(state: SymbolState, window: Window, cost: ManaCost) -> Fault | None:
    if cost.split and window.payments and not window.announcements(len(cost.split)):
        id = window.item.id
        return MissingLine(f"{id} costs {wording.mana(cost.symbols)} and is paid for, but has no `choose symbol` line")
    return None
