"""Windows: what a spell or ability did from its `cast` or `new ability` line until play went on."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from .. import record as r
from ..abilities import UNKNOWN, Ability, AbilityText, ActivationCost, read_text
from ..cards import Card, CardFacts
from ..exemptions import exemption
from ..state import GameObject, GameState
from ..symbols import SPLIT_SYMBOLS, Amount, ManaCost, amount_of
from .line_index import LineIndex
from .parts import Part, parts_paid

WindowKind = Literal["spell", "mana ability", "other ability"]
Announcement = tuple[int, r.SymbolChoice]  # with its line number

_CLOSERS = {
    r.Priority, r.Pass, r.Step, r.Turn, r.Keyframe, r.Resolve, r.Fizzle, r.Countered,
    r.Incomplete, r.Concede, r.Lose, r.Win, r.GameDraw,
}  # fmt: skip
_PAUSES = (r.Priority, r.Pass, r.Step, r.Turn, r.Special)  # a choice made before one is no early announcement


@exemption
def unknown_cause_may_pay(amount: int) -> bool:
    """A payment `by ?` may be for any spell or ability whose window is open."""
    return amount > 0


class Window:
    def __init__(self, item: GameObject, opener: r.Line[Any], kind: WindowKind, unclaimed: LineIndex) -> None:
        self.item, self.opener, self.line, self.kind = item, opener, opener.number, kind
        self.possible_abilities: Sequence[Ability] = (UNKNOWN,)
        self.card: Card | None = None
        self.printed_cost: ManaCost | None = None  # of a spell that is cast in the ordinary way
        self.has_other_cost = False  # by a `choose cost` line

        self.symbol_choices: list[Announcement] = []
        self.reduction_choices: set[int] = set()  # the lines of those that may be no announcements
        self.announced_life = 0
        self.first_later_step: int | None = None  # the first target, cost or payment line: announcements precede it
        self.cost_lines: list[r.Line[r.Cost]] = []
        self.payments: list[r.Line[Any]] = []  # the lines `by cost:` it
        self.effects: list[r.Line[Any]] = []  # the lines `by` it
        self.unclaimed = unclaimed  # the lines that name no spell or ability as their cause, and might be its own
        self._paid: dict[Part, int] = {}

        # Set as it closes
        self.closer: r.Statement | None = None
        self.has_replacement = False
        self.ability = UNKNOWN  # the one that it is being compared with
        self.activation: ActivationCost | None = None
        self.mana_cost: ManaCost | None = None  # of the activation cost, or as printed

    def read_as(self, ability: Ability) -> None:
        self.ability = ability
        if not self.has_other_cost:
            self.activation = ability.cost
            self.mana_cost = ability.cost.mana if ability.cost else self.printed_cost

    def choose_symbol(self, number: int, choice: r.SymbolChoice) -> None:
        self.symbol_choices.append((number, choice))
        if choice.payment == "life":
            self.announced_life += 2

    def pay(self, line: r.Line[Any], parts: dict[Part, int]) -> None:
        self.payments.append(line)
        for part, amount in parts.items():
            self._paid[part] = self._paid.get(part, 0) + amount

    def paid(self, part: Part) -> int:
        return self._paid.get(part, 0)

    def possibly_paid(self, part: Part) -> int:
        unclaimed = self.unclaimed.total_after(part, self.line)
        return self._paid.get(part, 0) + (unclaimed if unclaimed and unknown_cause_may_pay(unclaimed) else 0)

    def announcements(self, needed: int = 0) -> list[Announcement]:
        """The symbol choices, less those for a reduction as long as `needed` are left."""
        if not self.reduction_choices:
            return self.symbol_choices
        spare = sorted(self.reduction_choices, reverse=True)[: max(len(self.symbol_choices) - needed, 0)]
        left_out = set(spare)
        return [choice for choice in self.symbol_choices if choice[0] not in left_out]

    def has_impossible_announcement(self) -> bool:
        """Each is a fault of its own, and amounts worked out from it would mean nothing."""
        return any(choice.payment not in SPLIT_SYMBOLS.get(choice.symbol, ()) for _, choice in self.symbol_choices)

    def cost_as_announced(self) -> Amount | None:
        cost = self.mana_cost
        if not cost or "X" in cost.plain or self.has_impossible_announcement():
            return None
        choices = [choice for _, choice in self.announcements(len(cost.split))]
        if [choice.symbol for choice in choices] != cost.split:
            return None
        return amount_of([*cost.plain, *(choice.payment for choice in choices)])


@exemption
def is_cast_from_elsewhere(cast: r.Cast) -> bool:
    """A spell that is not cast from hand or the command zone may have another cost than its printed one."""
    return cast.from_.name not in ("hand", "command")


@exemption
def is_cast_by_effect(cast: r.Line[r.Cast]) -> bool:
    """A spell whose cast has a cause may have another cost than its printed one."""
    return cast.cause is not None


@exemption
def chooses_other_cost(choice: r.Choice) -> bool:
    """With `choose cost`, the printed or activation cost is not the cost."""
    return isinstance(choice, r.CostChoice)


@exemption
def chose_half_of_reduction(choice: r.SymbolChoice, change: r.Cost) -> bool:
    """A symbol chosen just before a cost line that takes off that half (CR 118.7e) need be no announcement."""
    reduction = amount_of(change.old) - amount_of(change.new)
    return bool(reduction) and reduction == amount_of([choice.payment])


class Windows:
    """The open windows of a game. All close together, at the next line that shows play going on.

    With no `cards`, neither card facts nor texts are read.
    """

    def __init__(self, game: GameState, cards: CardFacts | None) -> None:
        self.open: dict[r.Id, Window] = {}
        self.previous: r.Line[Any] | None = None  # the line before the one in hand, extensions aside
        self.unclaimed = LineIndex()
        self._game, self._cards = game, cards
        self._last_replacement = 0
        self._early_choices: dict[r.Id, list[Announcement]] = {}  # for a card that is not yet cast
        self._texts: dict[tuple[str | None, str | None], AbilityText] = {}

    def text_of(self, text: str | None, source: r.Id | None) -> AbilityText:
        key = (text if self._cards else None, self._game.objects[source].name if source in self._game.objects else None)
        if key not in self._texts:
            self._texts[key] = read_text(*key)
        return self._texts[key]

    def closed_by(self, line: r.Line[Any]) -> Sequence[Window]:
        if not self.open or type(line.statement) not in _CLOSERS:
            return ()
        closed = list(self.open.values())
        self.open, self.unclaimed = {}, LineIndex()
        for window in closed:
            window.closer, window.has_replacement = line.statement, self._last_replacement >= window.line
            if window.kind == "spell":
                self._look_up(window)
        return closed

    def record(self, line: r.Line[Any]) -> None:
        if line.cause and self.open:
            self._record_cause(line)
        if record := _RECORDERS.get(type(line.statement)):
            record(self, line)
        if line.replacements:
            self._last_replacement = line.number

    def _record_cause(self, line: r.Line[Any]) -> None:
        cause = line.cause
        if isinstance(cause, r.CostCause):
            if window := self.open.get(cause.id):
                window.pay(line, self._parts_paid(line.statement))
                window.first_later_step = window.first_later_step or line.number
        elif isinstance(cause, r.UnknownCause):
            for part, amount in self._parts_paid(line.statement).items():
                self.unclaimed.add(part, line, amount)
        elif isinstance(line.statement, r.Pay):  # that is one fault, and not also a payment that falls short
            self.unclaimed.add("mana with a wrong cause", line, len(line.statement.mana))
        elif isinstance(cause, r.ObjectCause) and (window := self.open.get(cause.id)):
            window.effects.append(line)

    def _parts_paid(self, statement: r.Statement) -> dict[Part, int]:
        parts = parts_paid(statement)
        item = self._game.objects.get(statement.object.id) if isinstance(statement, r.Tap) else None
        if item and (not isinstance(item.types, tuple) or "creature" in item.types or "artifact" in item.types):
            parts["helping tap"] = parts["helping tap", item.id] = 1
        return parts

    def _open(self, id: r.Id, line: r.Line[Any], kind: WindowKind) -> Window:
        window = self.open[id] = Window(self._game.objects[id], line, kind, self.unclaimed)
        return window

    def _open_ability(self, line: r.Line[r.NewAbility]) -> None:
        new = line.statement
        window = self._open(new.id, line, "mana ability" if new.kind == "mana" else "other ability")
        window.possible_abilities = self.text_of(new.text, new.of.id).of_kind(new.kind)

    def _open_spell(self, line: r.Line[r.Cast]) -> None:
        cast = line.statement
        if cast.object.id not in self._game.objects:
            return
        window = self._open(cast.object.id, line, "spell")
        for choice in self._early_choices.pop(cast.object.id, ()):
            window.choose_symbol(*choice)

    def _look_up(self, window: Window) -> None:
        """Only as the window closes, since a hidden card may be identified after its cast."""
        line, cast = window.opener, window.opener.statement
        window.card = self._cards.get(window.item.name) if self._cards and window.item.name else None
        face = window.card.face(cast.face) if window.card and not cast.fused else None
        if face and face.mana_cost and not (is_cast_from_elsewhere(cast) or is_cast_by_effect(line)):
            window.printed_cost = ManaCost(face.mana_cost)

    def _record_choice(self, line: r.Line[r.Choose]) -> None:
        id, choice = line.statement.object.id, line.statement.choice
        window = self.open.get(id)
        if isinstance(choice, r.SymbolChoice):
            if window and (window.kind != "spell" or id in self._game.stack):
                window.choose_symbol(line.number, choice)
            elif id not in self._game.stack:
                self._early_choices.setdefault(id, []).append((line.number, choice))
        elif window and chooses_other_cost(choice):
            window.has_other_cost = True

    def _record_later_step(self, line: r.Line[Any]) -> None:
        if window := self.open.get(line.statement.object.id):
            window.first_later_step = window.first_later_step or line.number
            if isinstance(line.statement, r.Cost):
                window.cost_lines.append(line)
                for number, choice in window.symbol_choices[-1:]:
                    if (
                        self.previous
                        and number == self.previous.number
                        and chose_half_of_reduction(choice, line.statement)
                    ):
                        window.reduction_choices.add(number)

    def _forget_early_choices(self, line: r.Line[Any]) -> None:
        self._early_choices.clear()


_RECORDERS: dict[type[r.Statement], Callable[[Windows, r.Line[Any]], None]] = {
    r.NewAbility: Windows._open_ability,
    r.Cast: Windows._open_spell,
    r.Choose: Windows._record_choice,
    r.Target: Windows._record_later_step,
    r.Cost: Windows._record_later_step,
    **dict.fromkeys(_PAUSES, Windows._forget_early_choices),
}
