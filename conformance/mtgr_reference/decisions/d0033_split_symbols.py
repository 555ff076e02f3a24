"""Decision 0033: hybrid and Phyrexian mana."""

from collections.abc import Callable
from functools import partial

from .. import wording
from ..rules import DECISION_LINES, DECISION_WINDOWS, Finding
from ..syntax import statements as s
from ..syntax.statements import Line
from .ledger import Ledger
from .payments import compare_mana_paid, life_possibly_paid
from .symbols import SPLIT_SYMBOLS, ManaCost, amount_in, includes
from .windows import Window, life_lost

_line_rule = partial(DECISION_LINES.rule, level="decision")
_window_rule = partial(DECISION_WINDOWS.rule, level="decision")

CostTest = Callable[[Ledger, Window, ManaCost], Finding]


def _cost_rule(for_ability: str, for_card: str, given: str) -> Callable[[CostTest], CostTest]:
    """One test, two requirements: an ability's cost is in the file, while a card's needs card facts."""

    def register(test: CostTest) -> CostTest:
        @DECISION_WINDOWS.rule(for_ability, given=given, level="decision")
        def ability(ledger: Ledger, window: Window) -> Finding:
            return test(ledger, window, window.mana_cost) if window.mana_cost and window.is_ability else None

        @DECISION_WINDOWS.rule(for_card, given=given, level="card")
        def card(ledger: Ledger, window: Window) -> Finding:
            return test(ledger, window, window.mana_cost) if window.mana_cost and not window.is_ability else None

        return test

    return register


def _may_lack_lines(ledger: Ledger, window: Window) -> bool:
    return window.cut_short or "costs" in ledger.game.waived


# Item 1: the announcement


@_line_rule("symbol-exists", s.Choose, s.PlayerChoose)
def symbol_exists(ledger: Ledger, line: Line[s.Choose | s.PlayerChoose]) -> Finding:
    choice = line.statement.choice
    if choice[0] == "symbol" and choice[1] not in SPLIT_SYMBOLS:
        return f"{choice[1]} is not one of the 35 hybrid and Phyrexian symbols; mind the order of its colours"
    return None


@_line_rule("symbol-payment", s.Choose, s.PlayerChoose)
def symbol_payment(ledger: Ledger, line: Line[s.Choose | s.PlayerChoose]) -> Finding:
    choice = line.statement.choice
    if choice[0] == "symbol" and choice[1] in SPLIT_SYMBOLS and choice[2] not in SPLIT_SYMBOLS[choice[1]]:
        return f"{choice[1]} is announced as {choice[2]}, but it is paid with {' or '.join(SPLIT_SYMBOLS[choice[1]])}"
    return None


@_window_rule("announcement-timing", given="announcements")
def announcement_timing(ledger: Ledger, window: Window) -> Finding:
    for line in window.announcements:
        if line.number < window.line:
            return line.number, f"the symbol is announced before the cast on line {window.line}"
        if window.first_later_step and line.number > window.first_later_step:
            return (
                line.number,
                f"the symbol is announced after the target, cost or payment on line {window.first_later_step}",
            )
    return None


@_line_rule("announcement-timing", s.Choose)
def announcement_within_window(ledger: Ledger, line: Line[s.Choose]) -> Finding:
    id, choice = line.statement
    waiting = ledger.game.stack.get(id)
    if (
        choice[0] == "symbol"
        and waiting
        and not waiting.resolving
        and id in ledger.windowed
        and id not in ledger.windows
    ):
        return f"the symbol is announced after {id} was cast or activated and play has gone on"
    return None


@_cost_rule("announcements-match-ability", "announcements-match-card", given="announcements")
def announcements_match(ledger: Ledger, window: Window, cost: ManaCost) -> Finding:
    if window.symbols() == cost.split or window.impossible_announcements:
        return None
    remaining = iter(cost.split)
    stray = next((line for line in window.announcements if line.statement.choice[1] not in remaining), None)
    if not stray and _may_lack_lines(ledger, window):
        return None
    return (
        stray.number if stray else window.line,
        f"{window.item.id} announces {wording.announced_symbols(window.announcements)}, "
        f"but the split symbols of its cost are {wording.clipped(''.join(cost.split)) or 'none'}",
    )


# Item 2: cost values


def _first_cost_has_payments(window: Window) -> bool:
    return includes(window.cost_lines[0].statement.old, window.announced_payments())


@_window_rule("first-cost-has-payments", given="cost_lines")
def first_cost_has_payments(ledger: Ledger, window: Window) -> Finding:
    if "costs" in ledger.game.waived or window.impossible_announcements:
        return None
    if _first_cost_has_payments(window):
        return None
    first = window.cost_lines[0]
    return (
        first.number,
        f"the cost starts at {first.statement.old}, but {window.announced_payments()} was announced",
    )


@_cost_rule("first-cost-matches-ability", "first-cost-matches-card", given="cost_lines")
def first_cost_matches(ledger: Ledger, window: Window, cost: ManaCost) -> Finding:
    if "costs" in ledger.game.waived or not _first_cost_has_payments(window):
        return None
    first, announced = window.cost_lines[0], window.cost_as_announced()
    if announced is None or amount_in(first.statement.old) == announced:
        return None
    return (
        first.number,
        f"the cost starts at {first.statement.old}, but {cost.text} as announced is {wording.cost(announced)}",
    )


@_cost_rule("announced-ability-cost-paid", "announced-card-cost-paid", given="announcements")
def announced_cost_paid(ledger: Ledger, window: Window, cost: ManaCost) -> Finding:
    if window.cost_lines or not ledger.game.waived.isdisjoint(("mana", "costs")):
        return None
    announced = window.cost_as_announced()
    return None if announced is None else compare_mana_paid(window, announced.total(), f"{cost.text} as announced")


# Item 3: life


@_window_rule("phyrexian-life-paid", given="announced_life")
def phyrexian_life_paid(ledger: Ledger, window: Window) -> Finding:
    if _may_lack_lines(ledger, window) or window.impossible_announcements:
        return None
    if life_possibly_paid(window) >= window.announced_life:
        return None
    id = window.item.id
    line = max((line.number for line in window.payments if isinstance(line.statement, s.Life)), default=window.line)
    return line, f"{id} announces {window.announced_life} life, but {window.life_paid} is paid by cost:{id}"


@_line_rule("life-paid-last", s.Target, s.CostChange)
def life_paid_last(ledger: Ledger, line: Line[s.Target | s.CostChange]) -> Finding:
    window = ledger.windows.get(line.statement.id)
    if window and window.announcements and window.life_paid:
        return f"life for {window.item.id} is already paid; targets and cost changes come before the payment"
    return None


@_line_rule("life-affordable", s.Life)
def life_affordable(ledger: Ledger, line: Line[s.Life]) -> Finding:
    life = line.statement
    if life.new >= 0 or line.parsed.replacements or not life_lost(life):
        return None
    paid_for = ledger.cause_object(line, "cost")
    window = ledger.windows.get(paid_for.id) if paid_for else None
    if window and window.announced_life:
        return f"{wording.quoted(life.player)} pays {life.old - life.new} life, but has only {life.old}"
    return None


# Item 5: always written. (Item 4 is all within the numbered checks.)


@_cost_rule("ability-symbols-announced", "card-symbols-announced", given="has_split_cost")
def symbols_announced(ledger: Ledger, window: Window, cost: ManaCost) -> Finding:
    if window.payments and not window.announcements and not _may_lack_lines(ledger, window):
        return window.line, f"{window.item.id} costs {cost.text} and is paid for, but has no `choose symbol` line"
    return None
