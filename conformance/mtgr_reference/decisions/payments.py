"""Was a spell or ability paid for? `possible_costs` says what it could cost, and `judge_payment` compares.

Where the cost came from chooses the requirement that a wrong payment breaks.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations
from math import gcd, inf
from typing import NamedTuple

from .. import record as r
from .. import wording
from ..cards import Face, OwnCost
from ..exemptions import exemption
from ..rules import Fault
from ..symbols import SPLIT_SYMBOLS, ManaCost, amount_of
from .decision import DecisionState
from .general import MissingLine, costs_are_waived, has_replacement, mana_is_waived, why_lines_may_be_missing
from .unjudged import Reason
from .windows import Window

REQUIREMENTS = {
    # For the amount, by where the cost came from
    "cost-line-paid": "decision",
    "pay-total": "card",
    "mana-ability-cost-recorded": "card",
    "announced-ability-cost-paid": "card",
    "spell-cost-paid": "card",
    "announced-card-cost-paid": "card",
    # For the types
    "pay-colors": "card",
    "announced-colors-paid": "card",
}

_COMMANDER_TAX = 2
# Every combination of these is tried. No card has more.
MOST_SPLIT_SYMBOLS = 10
MOST_OWN_COSTS = 7


class Total(NamedTuple):
    """One amount that could be due."""

    typed: str = ""  # a letter for each mana that must be of one type
    generic: int = 0
    life: int = 0  # for Phyrexian symbols
    step: int = 0  # it may be higher by any multiple of this, as with an X that no line gives
    may_be_lower: bool = False  # by any amount of generic mana, as with affinity

    @property
    def amount(self) -> int:
        return len(self.typed) + self.generic


@dataclass
class Costs:
    totals: Sequence[Total]
    described: str
    less: float = 0  # generic mana that may be taken off
    step: int = 0  # as for a Total
    help: float = 0  # mana of any type that something else may have paid, as with convoke
    any_type: bool = False
    loosened_by: Reason | None = None  # what allows the most of the above


# What it could cost


def possible_costs(state: DecisionState, window: Window) -> Costs | Reason:
    if mana_is_waived(state):
        return Reason("waived")
    if window.cost_lines:
        costs = _by_cost_line(state, window)
    elif window.kind == "spell":
        costs = _by_card(state, window)
    else:
        costs = _by_text(state, window)
    if isinstance(costs, Reason):
        costs = _by_announcements(window, costs)
    if isinstance(costs, Reason):
        return costs
    if has_replacement(window):
        costs.help = inf
    if commander_may_cost_more(window):
        costs.step = gcd(costs.step, _COMMANDER_TAX)
    return _with_other_cards(state, window, costs)


def _by_cost_line(state: DecisionState, window: Window) -> Costs | Reason:
    if costs_are_waived(state):  # a later one may be missing
        return Reason("waived")
    value = window.cost_lines[-1].statement.new
    return _with_stand_ins(window, Costs([_total(value)], f"its total cost {wording.mana(value)}"))


def _by_text(state: DecisionState, window: Window) -> Costs | Reason:
    cost = window.mana_cost
    if not cost or len(cost.split) > MOST_SPLIT_SYMBOLS or effect_takes_payment(window):
        return Reason("unknown-wording")
    costs = Costs(_ways(state, window, cost.text, ()), f"its activation cost {wording.mana(cost.symbols)}")
    if costs_are_waived(state):  # only the colours are judged
        costs.less, costs.step, costs.help = inf, 1, 0 if window.paid("mana") >= _least(costs.totals) else inf
    return _with_stand_ins(window, costs)


def _by_card(state: DecisionState, window: Window) -> Costs | Reason:
    face, zone = window.face, window.opener.statement.from_.name
    if not (window.card and face and face.is_read and face.mana_cost is not None):
        return Reason("unknown-card", window.item.name) if window.item.name else Reason("unnamed-object")
    if window.is_cast_by_effect:
        return Reason("cast-by-effect")
    # A card may be cast as another face than the one whose text allows it, as with disturb.
    own = [cost for each in window.card.faces for cost in each.own_costs if cost.zone == zone]
    # Whatever put it in exile or a graveyard unseen may have given it another cost.
    if window.is_from_elsewhere and not own and not window.was_seen_arriving:
        return Reason("cast-from-elsewhere")
    own += [cost for cost in face.own_costs if cost.zone == "any" and has_cost_of_its_own(cost)]
    if not _are_understood(face, own, window.chosen_costs):
        return Reason("own-cost", window.item.name)
    totals = _ways(state, window, face.mana_cost, tuple(own))
    described = f"its printed cost {face.mana_cost}" + (", with the other costs that its text gives," if own else "")
    costs = Costs(totals, described, loosened_by=Reason("own-cost", window.item.name) if own else None)
    for cost in own:
        if cost.does in ("convoke", "delve", "improvise"):
            count = _helpers(state, window, cost.does)
            costs.help += count if cost.does == "convoke" else 0
            costs.less += count if cost.does != "convoke" else 0
    # The Ur-Dragon lowers costs from the command zone, where a record need not show it.
    if state.other_cards.has_commanders and ("Dragon" in face.types or "Shapeshifter" in face.types):
        costs.less += 1
    return costs


def _helpers(state: DecisionState, window: Window, keyword: str) -> float:
    """The taps or exiles that may have paid. With `costs` waived, they may have the spell as cause, or no line."""
    count = window.possibly_paid("from graveyard" if keyword == "delve" else "tap")
    if costs_are_waived(state):
        return count + len(window.effects_of(r.Move if keyword == "delve" else r.Tap)) or inf
    return count


def _are_understood(face: Face, own: Sequence[OwnCost], chosen: set[str]) -> bool:
    if any(cost.does == "replaces" and cost.mana is None for cost in own) or len(own) > MOST_OWN_COSTS:
        return False
    symbols = sum(len(ManaCost(mana or "").split) for mana in (face.mana_cost, *(cost.mana for cost in own)))
    return bool(face.mana_cost) and symbols <= MOST_SPLIT_SYMBOLS and chosen <= {cost.name for cost in own}


def _by_announcements(window: Window, unknown: Reason) -> Costs | Reason:
    """Whatever the cost is, it holds what was announced. So enough mana, with no other payment, has those colours."""
    announced = _total(choice.payment for _, choice in window.announcements())
    if not announced.typed or window.has_impossible_announcement() or window.paid("mana") < announced.amount:
        return unknown
    if window.cost_lines or unknown.why == "own-cost":
        return unknown
    return _with_stand_ins(window, Costs([announced], "what was announced", step=1, loosened_by=unknown))


def _with_other_cards(state: DecisionState, window: Window, costs: Costs) -> Costs | Reason:
    """With a `cost` line, the record has explained the amount itself."""
    kinds = () if window.cost_lines else ("other-cost", "less", "more")
    for influence, reason, times in state.other_cards.in_force(window.affected, *kinds, "any-type"):
        if influence.does == "other-cost":
            return reason
        if influence.does == "less":
            costs.less += influence.amount * times if influence.amount and times else inf
            costs.loosened_by = reason
        costs.step = 1 if influence.does == "more" else costs.step
        costs.any_type |= influence.does == "any-type"
    return costs


def _with_stand_ins(window: Window, costs: Costs) -> Costs:
    if has_other_payment(window, by_text=True):
        costs.help, costs.loosened_by = inf, Reason("own-cost", window.source.name)
    return costs


@exemption
def has_other_payment(window: Window, by_text: bool) -> bool:
    """A tap, a move or life may pay for mana, unless it was announced or the activation cost names it."""
    cost = window.activation if by_text else None
    parts = cost.parts if cost else {}
    own_taps = window.possibly_paid(("helping tap", window.item.source)) if "tap source" in parts else 0
    return (
        ("tap" not in parts and window.possibly_paid("helping tap") > own_taps)
        or (window.possibly_paid("move") > 0 and not (cost and cost.moves_cards))
        or window.possibly_paid("life") > window.announced_life + (cost.life if cost else 0)
    )


@exemption
def commander_may_cost_more(window: Window) -> bool:
    """No object causes the commander tax, so it is paid with no `cost` line."""
    return window.is_commander


@exemption
def effect_takes_payment(window: Window) -> bool:
    """A mana ability's effect may let a player pay mana, and does so within the window."""
    return window.kind == "mana ability" and window.ability.effect.mentions_payment


@exemption
def has_cost_of_its_own(cost: OwnCost) -> bool:
    """A card with kicker, evoke, convoke or the like may be cast for something other than its printed cost."""
    return cost.zone == "any"


def _ways(state: DecisionState, window: Window, printed: str, own: tuple[OwnCost, ...]) -> Sequence[Total]:
    announced = tuple(choice for _, choice in window.symbol_choices[: MOST_SPLIT_SYMBOLS + 1])
    # Another card may give it a second flashback or the like, for its printed cost.
    chosen = frozenset(window.chosen_costs) - {cost.name for cost in own if cost.zone != "any"}
    chosen |= {cost.name for cost in own if cost.name in ("spree", "tiered")}  # some mode must be chosen
    totals = possible_totals(printed, own, chosen, announced, window.x)
    if announced or costs_are_waived(state) or window.possibly_paid("life"):
        return totals
    return [total for total in totals if not total.life]


@lru_cache(maxsize=4096)  # a game casts a few dozen different spells
def possible_totals(
    printed: str,
    own: tuple[OwnCost, ...] = (),
    chosen: frozenset[str] = frozenset(),
    announced: tuple[r.SymbolChoice, ...] = (),
    x: int | None = None,
) -> tuple[Total, ...]:
    """Each way to pay each combination of the card's own costs. Announcements that fit some rule out the others."""
    options = list(with_own_costs(printed, own, chosen))
    symbols = [choice.symbol for choice in announced]
    are_possible = all(choice.payment in SPLIT_SYMBOLS.get(choice.symbol, ()) for choice in announced)
    fitting = [option for option in options if announced and are_possible and option[0].split == symbols]
    totals = []
    for cost, used in fitting or options:
        choices = [[each.payment] for each in announced] if fitting else [SPLIT_SYMBOLS.get(s, []) for s in cost.split]
        ways: set[tuple[str, ...]] = {()}
        for payments in choices:
            ways = {tuple(sorted((*way, payment))) for way in ways for payment in payments}
        totals += [_adjusted(_total([*cost.plain, *way]), cost.plain.count("X"), x, used) for way in sorted(ways)]
    return tuple(dict.fromkeys(totals))


def with_own_costs(
    printed: str, own: Sequence[OwnCost], chosen: frozenset[str] = frozenset()
) -> Iterator[tuple[ManaCost, Sequence[OwnCost]]]:
    """The printed cost or one in its place, with any of the others (CR 601.2b)."""
    for used in chain.from_iterable(combinations(own, count) for count in range(len(own) + 1)):
        replacing = [cost.mana or "" for cost in used if cost.does == "replaces"]
        if len(replacing) <= 1 and chosen <= {cost.name for cost in used}:
            added = [cost.mana or "" for cost in used if cost.does in ("adds", "repeats")]
            yield ManaCost("".join([*(replacing or [printed]), *added])), used


def _adjusted(total: Total, x_symbols: int, x: int | None, used: Sequence[OwnCost]) -> Total:
    generic, step, may_be_lower = total.generic + x_symbols * (x or 0), x_symbols if x is None else 0, False
    for cost in used:
        amount = None if cost.mana is None else _total(ManaCost(cost.mana).plain).amount
        if cost.does == "lessens":
            generic, may_be_lower = max(generic - (amount or 0), 0), may_be_lower or amount is None
        elif cost.does == "repeats" or (cost.does == "adds" and amount is None):
            step = gcd(step, 1 if amount is None or "/" in (cost.mana or "") else amount)
    return total._replace(generic=generic, step=step, may_be_lower=may_be_lower)


def _total(symbols: Iterable[str]) -> Total:
    """Any mana may be snow mana, as far as a record shows."""
    listed = list(symbols)
    amount = amount_of(listed)
    typed = "".join(letter * amount[letter] for letter in "WUBRGC")
    return Total(typed, amount["1"] + amount["S"], 2 * listed.count("life"))


def _least(totals: Iterable[Total]) -> int:
    return min((total.amount for total in totals), default=0)


# The verdict


def judge_payment(state: DecisionState, window: Window) -> Fault | None:
    paid = window.paid("mana")
    if not (paid or window.kind == "spell" or window.cost_lines or (window.mana_cost and window.mana_cost.symbols)):
        return None
    costs = possible_costs(state, window)
    if isinstance(costs, Reason) or not costs.totals:
        return None
    unseen = costs.help + _mana_that_may_be_its_own(window)
    right_amounts = [total for total in costs.totals if _allows_amount(costs, total, paid, unseen)]
    if not right_amounts:
        return _wrong_amount(window, costs)
    mana: Counter[str] = Counter(letter for line in window.payments_of(r.Pay) for letter in line.statement.mana)
    lacking, nearest = min(((Counter(total.typed) - mana).total(), total) for total in right_amounts)
    return None if costs.any_type or lacking <= unseen else _wrong_types(window, costs, Counter(nearest.typed), mana)


def why_payment_is_not_judged(state: DecisionState, window: Window) -> Reason | None:
    """A payment is judged if leaving it out would be a fault, or if nothing is due."""
    costs = possible_costs(state, window)
    if isinstance(costs, Reason):
        return costs
    if reason := why_lines_may_be_missing(window):
        return reason
    if _mana_that_may_be_its_own(window):
        return Reason("unknown-cause")
    may_be_free = any(_allows_amount(costs, total, 0, costs.help) for total in costs.totals)
    if costs.described == "what was announced" or (may_be_free and any(total.amount for total in costs.totals)):
        return costs.loosened_by or Reason("waived")  # with `costs` waived, Phyrexian life leaves no line
    return None


def _mana_that_may_be_its_own(window: Window) -> int:
    return window.unclaimed("mana") + window.index.total_after("mana with a wrong cause", window.line)


def _allows_amount(costs: Costs, total: Total, paid: int, unseen: float) -> bool:
    less = inf if total.may_be_lower else costs.less
    if paid <= total.amount:
        return paid + unseen >= total.amount - min(less, total.generic)
    step = gcd(total.step, costs.step)
    return step > 0 and (total.amount - paid) % step <= less + unseen


def _wrong_amount(window: Window, costs: Costs) -> Fault:
    paid, id = window.paid("mana"), window.item.id
    due = min((total.amount for total in costs.totals), key=lambda amount: abs(amount - paid))
    if window.cost_lines:
        needs_no_text = paid > due or not has_other_payment(window, by_text=False)
        requirement = "cost-line-paid" if needs_no_text else "pay-total"
    elif window.kind == "mana ability" and not paid:
        requirement = "mana-ability-cost-recorded"
    elif window.kind == "spell":
        requirement = "announced-card-cost-paid" if window.symbol_choices else "spell-cost-paid"
    else:
        requirement = "announced-ability-cost-paid" if window.symbol_choices else "pay-total"
    last_line = max((line.number for line in window.payments_of(r.Pay)), default=None)
    message = f"{id} is paid {paid} mana, but {costs.described} comes to {due}"
    return (MissingLine if paid < due else Fault)(message, last_line, requirement)


def _wrong_types(window: Window, costs: Costs, due: Counter[str], mana: Counter[str]) -> Fault:
    unannounced = due - amount_of(choice.payment for _, choice in window.announcements())
    requirement = "pay-colors" if unannounced - mana else "announced-colors-paid"
    message = f"the mana paid for {window.item.id} lacks {wording.mana(due - mana)}, which {costs.described} requires"
    return Fault(message, max((line.number for line in window.payments_of(r.Pay)), default=None), requirement)
