"""The rules of decision 0033, item by item."""

from collections.abc import Callable
from typing import Any

from ... import record as r
from ... import spelling, wording
from ...cards import OwnCost
from ...rules import Fault
from ...state import GameState
from ...symbols import SPLIT_SYMBOLS, Amount, ManaCost, amount_of, as_printed
from ..decision import Decision, DecisionState, Unless
from ..general import MissingLine, costs_are_waived
from ..other_cards import OtherCards, affecting
from ..parts import life_lost
from ..payments import (
    MOST_OWN_COSTS,
    MOST_SPLIT_SYMBOLS,
    commander_may_cost_more,
    has_cost_of_its_own,
    possible_totals,
    with_own_costs,
)
from ..windows import Window, Windows


class SymbolState(DecisionState):
    def __init__(self, game: GameState, windows: Windows, other_cards: OtherCards) -> None:
        super().__init__(game, windows, other_cards)
        self.proposed: set[r.Id] = set()  # what was cast or activated, and not just found on the stack or copied
        self.last_life_announced: r.Id | None = None


DECISION = Decision(SymbolState)
line_rule, window_rule = DECISION.line_rule, DECISION.window_rule

CostRule = Callable[[SymbolState, Window, ManaCost], Fault | None]


def cost_rule(for_ability: str, for_card: str, unless: Unless = ()) -> Callable[[CostRule], CostRule]:
    """One rule, two requirements: an ability's cost is in its text, and a spell's in the card facts."""

    def register(find: CostRule) -> CostRule:
        def find_with_cost(state: SymbolState, window: Window) -> Fault | None:
            cost = window.mana_cost
            is_concerned = cost and (cost.split or window.symbol_choices or window.cost_lines)
            return find(state, window, cost) if cost and is_concerned else None

        window_rule(for_ability, "mana ability", "other ability", level="card", unless=unless)(find_with_cost)
        window_rule(for_card, "spell", level="card", unless=unless)(find_with_cost)
        return find

    return register


def _own_costs(window: Window) -> list[OwnCost]:
    return list(filter(has_cost_of_its_own, window.face.own_costs)) if window.face else []


def _could_be_replaced(state: SymbolState, window: Window) -> bool:
    """By a cost whose symbols are not known."""
    has_unknown_cost = any(cost.does == "replaces" and cost.mana is None for cost in _own_costs(window))
    return has_unknown_cost or bool(state.other_cards.first(window.affected, "other-cost"))


# Item 1: the announcement


@line_rule("symbol-exists", r.Choose, r.PlayerChoose)
def symbol_exists(state: SymbolState, line: r.Line[r.Choose | r.PlayerChoose]) -> Fault | None:
    choice = line.statement.choice
    if isinstance(choice, r.SymbolChoice) and as_printed(choice.symbol) not in SPLIT_SYMBOLS:
        return Fault(f"{{{choice.symbol}}} is not one of the 35 hybrid and Phyrexian symbols")
    return None


@line_rule("symbol-payment", r.Choose, r.PlayerChoose)
def symbol_payment(state: SymbolState, line: r.Line[r.Choose | r.PlayerChoose]) -> Fault | None:
    choice = line.statement.choice
    ways = SPLIT_SYMBOLS.get(as_printed(choice.symbol)) if isinstance(choice, r.SymbolChoice) else None
    if isinstance(choice, r.SymbolChoice) and ways and choice.payment not in ways:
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


@cost_rule("announcements-match-ability", "announcements-match-card")
def announcements_match(state: SymbolState, window: Window, cost: ManaCost) -> Fault | None:
    announcements = window.announcements(len(cost.split))
    symbols = [choice.symbol for _, choice in announcements]
    if not symbols or symbols == cost.split or window.has_impossible_announcement():
        return None
    own = _own_costs(window)
    if any(symbols == other.split for other, _ in with_own_costs(cost.text, own[:MOST_OWN_COSTS])):
        return None
    if not cost.split and (any(each.mana is None for each in own) or _could_be_replaced(state, window)):
        return None
    message = (
        f"{window.item.id} announces {wording.mana(symbols)}, "
        f"but the split symbols of its cost are {wording.mana(cost.split) if cost.split else 'none'}"
    )
    remaining = iter(cost.split)  # so that each symbol is looked for after the one before
    for number, choice in announcements:
        if choice.symbol not in remaining:
            return Fault(message, number)
    return None if costs_are_waived(state) else MissingLine(message)


# Item 2: cost values


def _announced_payments(window: Window) -> list[r.Payment]:
    return [choice.payment for _, choice in window.announcements()]


def _first_cost_has_payments(window: Window) -> bool:
    return amount_of(_announced_payments(window)) <= amount_of(window.cost_lines[0].statement.old)


def _as_announced(window: Window, cost: ManaCost) -> Amount | None:
    choices = [choice for _, choice in window.announcements(len(cost.split))]
    if "X" in cost.plain or window.has_impossible_announcement() or [each.symbol for each in choices] != cost.split:
        return None
    return amount_of([*cost.plain, *(choice.payment for choice in choices)])


@window_rule("first-cost-has-payments", unless=[costs_are_waived])
def first_cost_has_payments(state: SymbolState, window: Window) -> Fault | None:
    if not window.cost_lines or window.has_impossible_announcement() or _first_cost_has_payments(window):
        return None
    first = window.cost_lines[0]
    announced = wording.clipped(" ".join(map(spelling.payment, _announced_payments(window))))
    return Fault(f"the cost starts at {wording.mana(first.statement.old)}, but {announced} was announced", first.number)


@cost_rule("first-cost-matches-ability", "first-cost-matches-card", unless=[costs_are_waived])
def first_cost_matches(state: SymbolState, window: Window, cost: ManaCost) -> Fault | None:
    if not window.cost_lines or not _first_cost_has_payments(window) or (window.kind == "spell" and not cost.split):
        return None
    first, announced = window.cost_lines[0], _as_announced(window, cost)
    start = amount_of(first.statement.old)
    if announced is None or start == announced or any(each.does != "convoke" for each in _own_costs(window)):
        return None
    if announced <= start and (start - announced).keys() == {"1"} and commander_may_cost_more(window):
        return None
    return Fault(
        f"the cost starts at {wording.mana(first.statement.old)}, "
        f"but {wording.mana(cost.symbols)} as announced is {wording.amount(announced)}",
        first.number,
    )


# What is paid for an announced cost is judged with all other payments of mana, in payments.py.


# Item 3: life


@window_rule("phyrexian-life-paid", unless=[costs_are_waived])
def phyrexian_life_paid(state: SymbolState, window: Window) -> Fault | None:
    due, id = window.announced_life, window.item.id
    if not due or window.has_impossible_announcement():
        return None
    # Under Ashiok, Wicked Manipulator, a card is exiled from the library in place of each life.
    paid = window.possibly_paid("life") + window.possibly_paid("from library")
    if paid >= due or state.other_cards.first(window.affected, "life-payment"):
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
    if (
        paid_for
        and life.new < 0
        and life_lost(life)
        and not state.other_cards.first(affecting(paid_for), "life-payment")
    ):
        return Fault(f"{wording.quoted(life.player)} pays {life_lost(life)} life, but has only {life.old}")
    return None


# Item 5: always written. (Item 4 is all within the numbered checks.)


def _starts_as_printed(window: Window, cost: ManaCost) -> bool:
    """Whether the first `cost` line shows one of the ways to pay this cost."""
    start = amount_of(window.cost_lines[0].statement.old)
    ways = possible_totals(cost.text) if len(cost.split) <= MOST_SPLIT_SYMBOLS else ()
    return any(start == amount_of([*way.typed, str(way.generic)]) and way.life <= window.paid("life") for way in ways)


@cost_rule("ability-symbols-announced", "card-symbols-announced", unless=[costs_are_waived])
def symbols_announced(state: SymbolState, window: Window, cost: ManaCost) -> Fault | None:
    if not (cost.split and window.payments) or window.announcements(len(cost.split)):
        return None
    has_plain_cost = any(each.does == "replaces" and "/" not in (each.mana or "") for each in _own_costs(window))
    if (has_plain_cost or _could_be_replaced(state, window)) and not (
        window.cost_lines and _starts_as_printed(window, cost)
    ):
        return None
    id = window.item.id
    return MissingLine(f"{id} costs {wording.mana(cost.symbols)} and is paid for, but has no `choose symbol` line")
