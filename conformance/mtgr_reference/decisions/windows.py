"""Windows: what a spell or ability did from its `cast` or `new ability` line until play went on."""

from collections.abc import Sequence
from typing import Any

from .. import record as r
from ..cards import CardFacts
from ..exemptions import exemption
from ..state import GameObject, GameState
from .line_index import LineIndex
from .parts import MANA, Part, parts_paid
from .symbols import SPLIT_SYMBOLS, Amount, ManaCost, amount_of
from .texts import AbilityText, ActivationCost, read_text

_CLOSERS = {
    r.Priority, r.Pass, r.Step, r.Turn, r.Keyframe, r.Resolve, r.Fizzle, r.Countered,
    r.Incomplete, r.Concede, r.Lose, r.Win, r.GameDraw,
}  # fmt: skip
_PAUSES = {r.Priority, r.Pass, r.Step, r.Turn, r.Special}  # a choice made before one is no early announcement
_MISCAUSED_MANA = "mana paid with a wrong cause"

Announcement = tuple[int, r.SymbolChoice]  # with its line number


@exemption
def unknown_cause_may_pay(amount: int) -> bool:
    """A payment `by ?` may be for any spell or ability whose window is open."""
    return amount > 0


class Window:
    def __init__(self, item: GameObject, line: int, unclaimed: LineIndex) -> None:
        self.item = item
        self.line = line
        self.is_ability = item.sort == "ability"
        self.activation: ActivationCost | None = None
        self.mana_cost: ManaCost | None = None  # of the activation cost, or as printed for a plain cast

        self.announcements: list[Announcement] = []
        self.announced_life = 0
        self.first_later_step: int | None = None  # the first target, cost or payment line: announcements precede it
        self.cost_lines: list[r.Line[r.Cost]] = []
        self.payments: list[r.Line[Any]] = []  # the lines `by cost:` it
        self._paid: dict[Part, int] = {}
        self._unclaimed = unclaimed

        # Set as it closes
        self.closer: r.Statement | None = None
        self.has_replacement = False

    def announce(self, number: int, choice: r.SymbolChoice) -> None:
        self.announcements.append((number, choice))
        if choice.payment == "life":
            self.announced_life += 2

    def pay(self, line: r.Line[Any]) -> None:
        self.payments.append(line)
        for part, amount in parts_paid(line.statement).items():
            self._paid[part] = self._paid.get(part, 0) + amount

    def paid(self, part: Part) -> int:
        return self._paid.get(part, 0)

    def possibly_paid(self, part: Part) -> int:
        unclaimed = self._unclaimed.total_after(part, self.line)
        return self.paid(part) + (unclaimed if unknown_cause_may_pay(unclaimed) else 0)

    def miscaused_mana(self) -> int:
        """A pay line with a wrong cause is one fault, and not also a payment that falls short."""
        return self._unclaimed.total_after(_MISCAUSED_MANA, self.line)

    def symbols(self) -> list[str]:
        return [choice.symbol for _, choice in self.announcements]

    def announced_payments(self) -> list[r.Payment]:
        return [choice.payment for _, choice in self.announcements]

    def has_impossible_announcement(self) -> bool:
        """Each is a fault of its own, and amounts worked out from it would mean nothing."""
        return any(choice.payment not in SPLIT_SYMBOLS.get(choice.symbol, ()) for _, choice in self.announcements)

    def cost_as_announced(self) -> Amount | None:
        cost = self.mana_cost
        if not cost or "X" in cost.plain or self.has_impossible_announcement() or self.symbols() != cost.split:
            return None
        return amount_of([*cost.plain, *self.announced_payments()])


@exemption
def trigger_has_no_cost(new: r.NewAbility) -> bool:
    """An ability of the kind `triggered` has no activation cost, whatever its text."""
    return new.kind == "triggered"


@exemption
def is_cast_from_elsewhere(cast: r.Line[r.Cast]) -> bool:
    """A spell that is not cast from hand may have another cost than its printed one."""
    return cast.statement.from_ != r.HAND


@exemption
def is_cast_by_effect(cast: r.Line[r.Cast]) -> bool:
    """A spell whose cast has a cause may have another cost than its printed one."""
    return cast.cause is not None


@exemption
def chooses_other_cost(choice: r.Choice) -> bool:
    """With `choose cost`, the printed or activation cost is not the cost."""
    return isinstance(choice, r.CostChoice)


@exemption
def spell_chooses_mode_or_x(window: Window, choice: r.Choice) -> bool:
    """A spell's mode or X may add to its printed cost."""
    return isinstance(choice, (r.ModeChoice, r.XChoice)) and not window.is_ability


class Windows:
    """The open windows of a game. All close together, at the next line that shows play going on."""

    def __init__(self, game: GameState, cards: CardFacts | None) -> None:
        self.open: dict[r.Id, Window] = {}
        self.previous: r.Line[Any] | None = None  # the line before the one in hand, extensions aside
        self._game, self._cards = game, cards
        self._unclaimed = LineIndex()  # payments that name no spell or ability
        self._last_replacement = 0
        self._early_announcements: dict[r.Id, list[Announcement]] = {}  # for a card that is not yet cast
        self._texts: dict[str | None, AbilityText] = {}

    def text_of(self, text: str | None) -> AbilityText:
        if text not in self._texts:
            self._texts[text] = read_text(text)
        return self._texts[text]

    def closed_by(self, line: r.Line[Any]) -> Sequence[Window]:
        if not self.open or type(line.statement) not in _CLOSERS:
            return ()
        closed = list(self.open.values())
        self.open, self._unclaimed = {}, LineIndex()
        for window in closed:
            window.closer, window.has_replacement = line.statement, self._last_replacement >= window.line
        return closed

    def record(self, line: r.Line[Any]) -> None:
        statement = line.statement
        if line.cause:
            self._record_cause(line)
        if isinstance(statement, r.NewAbility):
            self._open_ability(line)
        elif isinstance(statement, r.Cast):
            self._open_spell(line)
        elif isinstance(statement, r.Choose):
            self._record_choice(line)
        elif isinstance(statement, (r.Target, r.Cost)):
            self._record_later_step(line)
        elif type(statement) in _PAUSES:
            self._early_announcements.clear()
        if not isinstance(statement, r.Extension):
            self.previous = line

    def _record_cause(self, line: r.Line[Any]) -> None:
        if line.replacements:
            self._last_replacement = line.number
        if isinstance(line.cause, r.CostCause):
            if window := self.open.get(line.cause.id):
                window.pay(line)
                window.first_later_step = window.first_later_step or line.number
        elif isinstance(line.cause, r.UnknownCause):
            for part, amount in parts_paid(line.statement).items():
                self._unclaimed.add(part, line, amount)
        elif isinstance(line.statement, r.Pay):
            self._unclaimed.add(_MISCAUSED_MANA, line, parts_paid(line.statement)[MANA])

    def _open(self, id: r.Id, number: int) -> Window:
        window = self.open[id] = Window(self._game.objects[id], number, self._unclaimed)
        return window

    def _open_ability(self, line: r.Line[r.NewAbility]) -> None:
        window = self._open(line.statement.id, line.number)
        if (cost := self.text_of(line.statement.text).cost) and not trigger_has_no_cost(line.statement):
            window.activation, window.mana_cost = cost, cost.mana

    def _open_spell(self, line: r.Line[r.Cast]) -> None:
        cast = line.statement
        if cast.object.id not in self._game.objects:
            return
        window = self._open(cast.object.id, line.number)
        for announcement in self._early_announcements.pop(cast.object.id, ()):
            window.announce(*announcement)
        card = self._cards.get(window.item.name) if self._cards and window.item.name and not cast.fused else None
        printed = face.mana_cost if card and (face := card.face(cast.face)) else None
        if printed and "/" in printed and not (is_cast_from_elsewhere(line) or is_cast_by_effect(line)):
            window.mana_cost = ManaCost(printed)

    def _record_choice(self, line: r.Line[r.Choose]) -> None:
        id, choice = line.statement.object.id, line.statement.choice
        window = self.open.get(id)
        if isinstance(choice, r.SymbolChoice):
            if window and (window.is_ability or id in self._game.stack):
                window.announce(line.number, choice)
            elif id not in self._game.stack:
                self._early_announcements.setdefault(id, []).append((line.number, choice))
        elif window and (chooses_other_cost(choice) or spell_chooses_mode_or_x(window, choice)):
            window.activation = window.mana_cost = None

    def _record_later_step(self, line: r.Line[Any]) -> None:
        if window := self.open.get(line.statement.object.id):
            window.first_later_step = window.first_later_step or line.number
            if isinstance(line.statement, r.Cost):
                if self.previous and chose_half_of_reduction(window, self.previous, line.statement):
                    window.announcements.pop()
                window.cost_lines.append(line)


@exemption
def chose_half_of_reduction(window: Window, previous: r.Line[Any], change: r.Cost) -> bool:
    """A symbol chosen just before a cost line that takes off that half (CR 118.7e) is no announcement."""
    needed = len(window.mana_cost.split) if window.mana_cost else 0
    if len(window.announcements) <= needed:
        return False
    number, choice = window.announcements[-1]
    reduction = amount_of(change.old) - amount_of(change.new)
    return number == previous.number and bool(reduction) and reduction == amount_of([choice.payment])
