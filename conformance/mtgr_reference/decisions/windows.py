"""Windows: what a spell or ability did from its `cast` or `new ability` line until play went on.

One that uses the stack and could add mana gets a second window as it resolves. That lasts for the rest of the step,
since some writers add the mana only when it is spent.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

from .. import record as r
from ..abilities import UNKNOWN, Ability, AbilityText, ActivationCost, read_text
from ..cards import Card, CardFacts, Face
from ..exemptions import exemption
from ..state import GameObject, GameState
from ..symbols import SPLIT_SYMBOLS, Amount, ManaCost, amount_of, as_printed
from .line_index import LineIndex
from .other_cards import Affected
from .parts import Part, parts_paid

S = TypeVar("S", bound=r.Statement)
WindowKind = Literal["spell", "mana ability", "other ability", "resolution"]
Announcement = tuple[int, r.SymbolChoice]  # with its line number

_END_OF_STEP = {r.Step, r.Turn, r.Keyframe, r.Incomplete, r.Concede, r.Lose, r.Win, r.GameDraw}
CLOSERS = {r.Priority, r.Pass, r.Resolve, r.Fizzle, r.Countered, *_END_OF_STEP}
_PAUSES = (r.Priority, r.Pass, r.Step, r.Turn, r.Special)  # a choice made before one is no early announcement
_ORDINARY_ZONES = ("hand", "command")


@exemption
def unknown_cause_may_be_its_own(amount: int) -> bool:
    """A line `by ?` may belong to any spell or ability whose window is open."""
    return amount > 0


class Window:
    def __init__(self, item: GameObject, opener: r.Line[Any], kind: WindowKind, index: LineIndex) -> None:
        self.item, self.opener, self.line, self.kind = item, opener, opener.number, kind
        self.source = item  # of an ability; otherwise the spell
        self.text = AbilityText()
        self.is_cast_by_effect = False  # its cast has a cause, or comes as something resolves
        self.was_seen_arriving = False  # in the zone that it is cast from

        self.chosen_costs: set[str] = set()  # by `choose cost` lines
        self.x: int | None = None
        self.symbol_choices: list[Announcement] = []
        self.reduction_choices: set[int] = set()  # the lines of those that may be no announcements
        self.announced_life = 0
        self.first_later_step: int | None = None  # the first target, cost or payment line: announcements precede it
        self.cost_lines: list[r.Line[r.Cost]] = []
        self.payments: list[r.Line[Any]] = []  # the lines `by cost:` it
        self.effects: list[r.Line[Any]] = []  # the lines `by` it
        self.index = index  # of the other lines that might be its own
        self._paid: dict[Part, int] = {}

        # Set as it closes
        self.closer: r.Statement | None = None
        self.has_replacement = False
        self.card: Card | None = None  # the spell, or the ability's source
        self.face: Face | None = None  # that is cast
        self.ability = UNKNOWN  # the one that it is being compared with
        self.activation: ActivationCost | None = None
        self.mana_cost: ManaCost | None = None  # of the activation cost, or of a spell that is cast in the ordinary way

    @property
    def is_from_elsewhere(self) -> bool:
        return self.kind == "spell" and self.opener.statement.from_.name not in _ORDINARY_ZONES

    @property
    def is_commander(self) -> bool:
        return self.kind == "spell" and self.opener.statement.from_.name == "command"

    @property
    def affected(self) -> Affected:
        """It, as other cards see it."""
        if self.kind != "spell":
            return Affected(self.source, self.item.controller)
        # A cast does not change the controller, so it is the payment that shows who cast another's card.
        payer = next((line.statement.player for line in self.payments_of(r.Pay)), self.item.controller)
        # Bestow and morph change a spell's types.
        types = (
            self.face.types
            if self.face and all(cost.does != "replaces" or cost.zone != "any" for cost in self.face.own_costs)
            else ""
        )
        return Affected(self.item, payer, self.line, self.is_from_elsewhere, types)

    def payments_of(self, kind: type[S]) -> list[r.Line[S]]:
        return [line for line in self.payments if type(line.statement) is kind]

    def effects_of(self, kind: type[S]) -> list[r.Line[S]]:
        return [line for line in self.effects if type(line.statement) is kind]

    def read_as(self, ability: Ability) -> None:
        self.ability = ability
        if self.kind != "spell" and not self.chosen_costs:
            self.activation = ability.cost
            self.mana_cost = ability.cost.mana if ability.cost else None

    def choose_symbol(self, number: int, choice: r.SymbolChoice) -> None:
        self.symbol_choices.append((number, r.SymbolChoice(as_printed(choice.symbol), choice.payment)))
        if choice.payment == "life":
            self.announced_life += 2

    def pay(self, line: r.Line[Any], parts: dict[Part, int]) -> None:
        self.payments.append(line)
        for part, amount in parts.items():
            self._paid[part] = self._paid.get(part, 0) + amount

    def paid(self, part: Part) -> int:
        return self._paid.get(part, 0)

    def unclaimed(self, part: Part) -> int:
        amount = self.index.total_after(part, self.line)
        return amount if amount and unknown_cause_may_be_its_own(amount) else 0

    def possibly_paid(self, part: Part) -> int:
        return self._paid.get(part, 0) + self.unclaimed(part)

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


@exemption
def chooses_other_cost(choice: r.Choice) -> bool:
    """With `choose cost`, the printed or activation cost need not be the cost."""
    return isinstance(choice, r.CostChoice)


@exemption
def chose_half_of_reduction(choice: r.SymbolChoice, change: r.Cost) -> bool:
    """A symbol chosen just before a cost line that takes off that half (CR 118.7e) need be no announcement."""
    reduction: Amount = amount_of(change.old) - amount_of(change.new)
    return bool(reduction) and reduction == amount_of([choice.payment])


class Windows:
    """The open windows of a game. All close together, at the next line that shows play going on."""

    def __init__(self, game: GameState, cards: CardFacts) -> None:
        self.open: dict[r.Id, Window] = {}
        self.previous: r.Line[Any] | None = None  # the line before the one in hand, extensions aside
        self.index = LineIndex()  # this step's lines that might belong to a window, though their cause does not say so
        self._game, self._cards = game, cards
        self._resolutions: dict[r.Id, Window] = {}
        self._last_resolution: Window | None = None
        self._last_resolved: GameObject | None = None
        self._last_replacement = 0
        self._moved: set[r.Id] = set()  # since the last gap
        self._early_choices: dict[r.Id, list[Announcement]] = {}  # for a card that is not yet cast
        self._texts: dict[tuple[str | None, str | None], AbilityText] = {}

    def closed_by(self, line: r.Line[Any]) -> Sequence[Window]:
        if type(line.statement) not in CLOSERS:
            return ()
        if self._last_resolution:
            self._last_resolution.closer, self._last_resolution = line.statement, None
        closed, self.open = list(self.open.values()), {}
        if type(line.statement) in _END_OF_STEP:
            closed += self._resolutions.values()
            self._resolutions, self.index = {}, LineIndex()
        for window in closed:
            window.closer = window.closer or line.statement
            window.has_replacement = self._last_replacement >= window.line
            self._look_up(window)
        return closed

    def record(self, line: r.Line[Any]) -> None:
        if line.cause and (self.open or self._resolutions):
            self._record_cause(line)
        if record := _RECORDERS.get(type(line.statement)):
            record(self, line)
        if line.replacements:
            self._last_replacement = line.number

    def _record_cause(self, line: r.Line[Any]) -> None:
        cause, statement = line.cause, line.statement
        if isinstance(cause, r.CostCause):
            if window := self.open.get(cause.id):
                window.pay(line, self._parts_paid(statement))
                window.first_later_step = window.first_later_step or line.number
        elif isinstance(cause, r.UnknownCause):
            for part, amount in self._parts_paid(statement).items():
                self.index.add(part, line, amount)
        elif isinstance(statement, r.Pay):  # that is one fault, and not also a payment that falls short
            self.index.add("mana with a wrong cause", line, len(statement.mana))
        elif isinstance(cause, r.ObjectCause) and (
            window := self.open.get(cause.id) or self._resolutions.get(cause.id)
        ):
            window.effects.append(line)

    def _parts_paid(self, statement: r.Statement) -> dict[Part, int]:
        parts = parts_paid(statement)
        item = self._game.objects.get(statement.object.id) if isinstance(statement, r.Tap) else None
        if item and (not isinstance(item.types, tuple) or "creature" in item.types or "artifact" in item.types):
            parts["helping tap"] = parts["helping tap", item.id] = 1
        return parts

    def _window(self, item: GameObject, line: r.Line[Any], kind: WindowKind) -> Window:
        window = Window(item, line, kind, self.index)
        if item.source:
            window.source = self._game.objects.get(item.source, item)
            if (key := (item.text, window.source.name)) not in self._texts:
                self._texts[key] = read_text(*key)
            window.text = self._texts[key]
        return window

    def _open_ability(self, line: r.Line[r.NewAbility]) -> None:
        item = self._game.objects[line.statement.id]
        self.open[item.id] = self._window(item, line, "mana ability" if item.kind == "mana" else "other ability")

    def _open_spell(self, line: r.Line[r.Cast]) -> None:
        if item := self._game.objects.get(line.statement.object.id):
            window = self.open[item.id] = self._window(item, line, "spell")
            window.is_cast_by_effect = bool(line.cause or (self._last_resolved and self._last_resolved.resolving))
            window.was_seen_arriving = item.id in self._moved
            self._resolutions.pop(item.id, None)
            for choice in self._early_choices.pop(item.id, ()):
                window.choose_symbol(*choice)

    def _open_resolution(self, line: r.Line[r.Resolve]) -> None:
        item = self._last_resolved = self._game.objects.get(line.statement.object.id)
        card = self._cards.get(item.name) if item and item.name and not item.fused else None
        face = card.face(item.face) if item and card else None
        if item and ((face and face.is_spell and face.adds) or (item.text and "add" in item.text.lower())):
            window = self._resolutions[item.id] = self._last_resolution = self._window(item, line, "resolution")
            window.face = face

    def _look_up(self, window: Window) -> None:
        """Only as the window closes, since a hidden card may be identified after its cast."""
        window.card = self._cards.get(window.source.name) if window.source.name else None
        if window.kind == "spell" and window.card and not window.opener.statement.fused:
            window.face = window.card.face(window.opener.statement.face)
            is_ordinary = not (window.is_from_elsewhere or window.is_cast_by_effect or window.chosen_costs)
            if is_ordinary and window.face and window.face.mana_cost:
                window.mana_cost = ManaCost(window.face.mana_cost)

    def _record_choice(self, line: r.Line[r.Choose]) -> None:
        id, choice = line.statement.object.id, line.statement.choice
        window = self.open.get(id)
        if isinstance(choice, r.SymbolChoice):
            if window and (window.kind != "spell" or id in self._game.stack):
                window.choose_symbol(line.number, choice)
            elif id not in self._game.stack:
                self._early_choices.setdefault(id, []).append((line.number, choice))
        elif window and isinstance(choice, r.XChoice):
            window.x = choice.value
        elif window and isinstance(choice, r.CostChoice) and chooses_other_cost(choice):
            window.chosen_costs.add(choice.text.lower())

    def _record_later_step(self, line: r.Line[Any]) -> None:
        if window := self.open.get(line.statement.object.id):
            window.first_later_step = window.first_later_step or line.number
            if isinstance(line.statement, r.Cost):
                window.cost_lines.append(line)
                for number, choice in window.symbol_choices[-1:]:
                    is_just_before = self.previous and number == self.previous.number
                    if is_just_before and chose_half_of_reduction(choice, line.statement):
                        window.reduction_choices.add(number)

    def _record_move(self, line: r.Line[r.Move]) -> None:
        self._moved.add(line.statement.object.id)

    def _forget_moves(self, line: r.Line[r.Incomplete]) -> None:
        self._moved.clear()

    def _forget_early_choices(self, line: r.Line[Any]) -> None:
        self._early_choices.clear()


_RECORDERS: dict[type[r.Statement], Callable[[Windows, r.Line[Any]], None]] = {
    r.NewAbility: Windows._open_ability,
    r.Cast: Windows._open_spell,
    r.Resolve: Windows._open_resolution,
    r.Choose: Windows._record_choice,
    r.Target: Windows._record_later_step,
    r.Cost: Windows._record_later_step,
    r.Move: Windows._record_move,
    r.Incomplete: Windows._forget_moves,
    **dict.fromkeys(_PAUSES, Windows._forget_early_choices),
}
