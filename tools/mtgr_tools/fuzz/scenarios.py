"""Hypothesis strategies for what happens in a game.

Each play brings its own cards and makes its own mana, so that shrinking can drop any play and leave a legal game.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from hypothesis import assume
from hypothesis import strategies as st

from mtgr_tools.records import PLAYERS

from .cards import ABILITIES, INSTANTS, MAIN_PHASE_PLAYS, RITUALS, SOURCES, TAXES, Action, Source, face_of, tax_on
from .mana import LIFE, TYPES, Announcement, Cost, payments_for, symbols_of, without

T = TypeVar("T")

# The steps in which plays happen. The upkeep is the next turn's, and nobody attacks.
STEPS = (
    "precombat-main", "beginning-of-combat", "declare-attackers", "end-of-combat", "postcombat-main", "end", "upkeep",
)  # fmt: skip
MAX_PLAYS = 5
MAX_HAND = 7
MAX_DEPTH = 2  # of filters and rituals that are paid for with filters and rituals
_KINDS_OF_PLAY: Sequence[Sequence[Source | Action]] = (
    SOURCES,
    INSTANTS,
    ABILITIES,
    MAIN_PHASE_PLAYS,
    INSTANTS + RITUALS,
)


class Payment(NamedTuple):
    announcements: tuple[Announcement, ...]
    announced_cost: Cost
    taxes: tuple[tuple[str, int], ...]  # each card that raises the cost, and by how much
    supplies: tuple["Activation | Play", ...]
    early: int  # how many of the supplies come before the spell or ability is proposed
    mana: str
    itemised: bool  # a line for each mana and each Phyrexian symbol
    mana_last: bool


class Activation(NamedTuple):
    source: Source
    mana: str
    payment: Payment
    wild_growth: bool
    hides_text: bool

    @property
    def total_mana(self) -> str:
        return self.mana + "G" if self.wild_growth else self.mana


class Play(NamedTuple):
    player: str
    action: Action
    payment: Payment
    hides_text: bool = False
    zone: str = "hand"  # that a spell is cast from
    response: "Play | None" = None


class Float(NamedTuple):
    """Mana that is made and never spent."""

    player: str
    activation: Activation


class Scenario(NamedTuple):
    active: str
    taxes: tuple[str, ...]
    shows_priority: bool
    plays: list[tuple[str, Play | Float]]  # each with its step


class _Chooser:
    def __init__(self, draw: st.DrawFn, taxes: Sequence[str]) -> None:
        self._draw = draw
        self._taxes = taxes

    def pick(self, options: Sequence[T]) -> T:
        return options[self._draw(st.integers(0, len(options) - 1))]

    def one_in(self, chances: int) -> bool:
        return self.pick(range(chances)) == chances - 1

    def play(self, player: str, action: Action, may_be_answered: bool) -> Play:
        payment = self._payment(action.cost, player, action, 0)
        hides_text = not action.is_spell() and self.one_in(5)
        zone = "command" if action.may_be_commander and self.one_in(2) else "hand"
        if not (may_be_answered and self.one_in(5)):
            return Play(player, action, payment, hides_text, zone)
        response = self.play(self.pick(PLAYERS), self.pick(INSTANTS + ABILITIES), False)
        return Play(player, action, payment, hides_text, zone, response)

    def activation(self, player: str, source: Source, wanted: str, depth: int) -> Activation:
        mana = self.pick([mana for mana in source.yields if set(mana) & set(wanted)])
        payment = self._payment(source.cost, player, None, depth + 1)
        wild_growth = "Land" in face_of(source.card).types and self.one_in(8)
        return Activation(source, mana, payment, wild_growth, self.one_in(8))

    def _payment(self, printed: str, player: str, action: Action | None, depth: int) -> Payment:
        """`action` is None for a mana ability, which nothing here taxes."""
        announcements, announced = self._announce(printed)
        total, taxes = announced, []
        for card in self._taxes:
            if action and (tax := tax_on(action, card, total.amount)):
                taxes.append((card, tax))
                total = total.plus(tax)
        supplies: list[Activation | Play] = []
        spare = paid = ""
        for wanted in (*total.typed, *[TYPES] * total.generic):
            if not set(spare) & set(wanted):
                supply = self._supply(player, action, wanted, depth)
                supplies.append(supply)
                spare += supply.action.adds if isinstance(supply, Play) else supply.total_mana
            paid += next(letter for letter in spare if letter in wanted)
            spare = without(spare, paid[-1])
        # A ritual needs priority, so it cannot wait until the payment has begun.
        supplies.sort(key=lambda supply: isinstance(supply, Activation))
        early = self.pick(range(sum(isinstance(supply, Play) for supply in supplies), len(supplies) + 1))
        itemised, mana_last = (self.one_in(4), self.one_in(2)) if printed else (False, False)
        return Payment(announcements, announced, tuple(taxes), tuple(supplies), early, paid, itemised, mana_last)

    def _announce(self, printed: str) -> tuple[tuple[Announcement, ...], Cost]:
        announcements, cost = [], Cost()
        for symbol in symbols_of(printed):
            part = symbol
            if "/" in symbol:
                part = self.pick(payments_for(symbol)[::-1])  # life and colours take the fewest lines
                announcements.append(Announcement(symbol, part))
            if part != LIFE:
                cost = cost.plus(int(part)) if part.isdigit() else cost.plus(typed=part)
        return tuple(announcements), cost

    def _supply(self, player: str, action: Action | None, wanted: str, depth: int) -> Activation | Play:
        options: list[Source | Action] = [
            source
            for source in SOURCES
            if set("".join(source.yields)) & set(wanted)
            and (not source.cost or depth < MAX_DEPTH)
            and (not source.only_for or (action and action.is_spell(source.only_for)))
        ]
        if action and depth < MAX_DEPTH:
            options += [ritual for ritual in RITUALS if ritual.adds[0] in wanted]
        chosen = self.pick(options)
        if isinstance(chosen, Source):
            return self.activation(player, chosen, wanted, depth)
        return Play(player, chosen, self._payment(chosen.cost, player, chosen, depth + 1))


@st.composite
def _plays(draw: st.DrawFn, active: str, taxes: Sequence[str]) -> tuple[str, Play | Float]:
    chooser = _Chooser(draw, taxes)
    chosen = chooser.pick(chooser.pick(_KINDS_OF_PLAY))
    if chosen in MAIN_PHASE_PLAYS:
        step, player = chooser.pick([step for step in STEPS if step.endswith("main")]), active
    else:
        step, player = chooser.pick(STEPS), chooser.pick(PLAYERS)
    if isinstance(chosen, Source):
        return step, Float(player, chooser.activation(player, chosen, TYPES, 0))
    return step, chooser.play(player, chosen, True)


def _cards_from_hand(part: Play | Float | Activation | None) -> int:
    if part is None:
        return 0
    if isinstance(part, Float):
        return _cards_from_hand(part.activation)
    supplied = sum(map(_cards_from_hand, part.payment.supplies))
    if isinstance(part, Activation):
        return supplied + (part.source.zone == "hand" or part.source.other_cost == "discard")
    return supplied + part.action.is_spell() + _cards_from_hand(part.response)


@st.composite
def scenarios(draw: st.DrawFn) -> Scenario:
    chooser = _Chooser(draw, ())
    active, shows_priority = chooser.pick(PLAYERS), chooser.one_in(2)
    # Half the games have none, as a card that changes costs rules out several faults.
    taxes = tuple(card for card in TAXES if chooser.one_in(2)) if chooser.one_in(2) else ()
    plays: list[tuple[str, Play | Float]] = []
    legends = set()
    # Slots, because Hypothesis seldom manages to drop a play from a list that is as long as it may be.
    slots = [draw(st.none() | _plays(active, taxes)) for _ in range(MAX_PLAYS)]
    for step, play in [slot for slot in slots if slot] or [draw(_plays(active, taxes))]:
        if isinstance(play, Play) and play.action.is_spell("Legendary"):
            if play.action in legends:
                continue  # a second one would bring in the legend rule
            legends.add(play.action)
        plays.append((step, play))
    assume(sum(_cards_from_hand(play) for step, play in plays if step == "upkeep") <= MAX_HAND)  # nobody discards
    return Scenario(active, taxes, shows_priority, plays)
