"""What the rules above core remember: the open windows, and a little about the current step."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from ..cards import PrintedCosts
from ..state.game import Game, GameObject
from ..syntax import statements as s
from ..syntax.causes import EMPTY_POOL, UNKNOWN
from ..syntax.statements import Line
from .symbols import amount_in, mana_cost
from .texts import read_text
from .windows import Window, life_lost

_CUTS_WINDOWS_SHORT = (s.Incomplete, s.Ending)
CLOSES_WINDOWS = (
    s.Priority,
    s.Pass,
    s.Step,
    s.Turn,
    s.Keyframe,
    s.Resolve,
    s.Fizzle,
    s.Countered,
    *_CUTS_WINDOWS_SHORT,
)
_PAYMENTS = {s.Pay, s.Life, s.Tap, s.Move}
_ENDS_EARLY_CHOICES = {s.Priority, s.Pass, s.Step, s.Turn, s.Special}

# A record with no priority lines can keep thousands of windows open, so each looks only this far at others' lines.
LOOKAHEAD = 100


def plays_on(parsed: s.Parsed) -> bool:
    """Whether the line shows that its step has not ended."""
    said = parsed.statement
    if isinstance(said, s.Move):
        return said.verb != "move"
    return not parsed.replacements if isinstance(said, s.Add) else isinstance(said, (s.Pay, s.Priority, s.Pass))


class Ledger:
    def __init__(self, game: Game, costs: PrintedCosts) -> None:
        self.game = game
        self.windows: dict[str, Window] = {}
        self.windowed: set[str] = set()  # every object that has had one
        self.previous: Line[Any] | None = None
        self.emptied: Line[s.LoseMana] | None = None  # the pools have emptied in this step
        self.latest_of_source: dict[str | None, Window] = {}  # open mana abilities that deal damage
        self.last_core_fault = 0
        self._costs = costs
        self._payments: list[Line[Any]] = []
        self._unattributed: list[Line[Any]] = []
        self._last_replacement = 0
        self._early_choices: dict[str, list[Line[s.Choose]]] = {}
        self._lost: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._lost_at_last_step: dict[str, Counter[str]] = {}

    def cause_object(self, line: Line[Any], form: str = "id") -> GameObject | None:
        return self.game.objects.get(line.cause.value) if line.cause and line.cause.form == form else None

    def payments_in(self, window: Window) -> list[Line[Any]]:
        """The lines in the window that could be payments, whatever their cause."""
        return self._payments[window.marks[0] : window.marks[0] + LOOKAHEAD]

    def restores_lost_mana(self, said: object) -> bool:
        """Mana that outlasts a step can only be written as lost, then added again as the next step begins."""
        lost = self._lost_at_last_step
        return isinstance(said, s.Add) and said.player in lost and Counter(said.mana) <= lost[said.player]

    def close(self, line: Line[Any]) -> Iterator[Window]:
        """Close all windows. One with a core fault is left unjudged, as whatever else is wrong follows from that."""
        cut_short = isinstance(line.statement, _CUTS_WINDOWS_SHORT)
        for window in self.windows.values():
            if window.line <= self.last_core_fault:
                continue
            start = window.marks[1]
            window.unattributed = self._unattributed[start : start + LOOKAHEAD]
            was_reversed = not window.item.live if window.is_ability else window.item.zone != "stack"
            window.cut_short = (
                cut_short
                or self._last_replacement >= window.line
                or (was_reversed and window.item.kind != "mana")
                or len(self._unattributed) > start + LOOKAHEAD
            )
            yield window
        self.windows, self.latest_of_source, self._payments, self._unattributed = {}, {}, [], []

    def _note_previous(self, line: Line[Any]) -> None:
        self.previous = line

    def _note_replacement(self, line: Line[Any]) -> None:
        self._last_replacement = line.number

    def _note_payment(self, line: Line[Any]) -> None:
        self._payments.append(line)

    def _note_unattributed(self, line: Line[Any]) -> None:
        self._unattributed.append(line)

    def _note_cost_paid(self, line: Line[Any]) -> None:
        if line.cause and (window := self.windows.get(line.cause.value)):
            window.payments.append(line)
            window.first_later_step = window.first_later_step or line.number
            said = line.statement
            if isinstance(said, s.Pay):
                window.mana_paid += len(said.mana)
            elif isinstance(said, s.Life):
                window.life_paid += life_lost(said)

    def _note_pause(self, line: Line[Any]) -> None:
        self._early_choices.clear()

    def _note_priority(self, line: Line[Any]) -> None:
        self._lost_at_last_step.clear()

    def _note_play(self, line: Line[Any]) -> None:
        self.emptied = None

    def _open(self, line: Line[s.NewAbility | s.Move]) -> Window:
        id = line.statement.id
        marks = (len(self._payments), len(self._unattributed))
        window = self.windows[id] = Window(self.game.objects[id], line.number, marks)
        self.windowed.add(id)
        self._lost_at_last_step.clear()
        return window

    def _note_ability(self, line: Line[s.NewAbility]) -> None:
        window = self._open(line)
        window.text = read_text(line.statement.text)
        if line.statement.kind != "triggered" and (cost := window.text.cost):
            window.set_cost(cost.mana, cost)
        if line.statement.kind == "mana" and window.text.deals_damage:
            self.latest_of_source[line.statement.source] = window

    def _note_cast(self, line: Line[s.Move]) -> None:
        move = line.statement
        if move.verb != "cast" or move.id not in self.game.objects:
            return
        window = self._open(line)
        for early in self._early_choices.pop(move.id, ()):
            window.announce(early)
        card = window.item
        if move.origin == "hand" and not line.cause and not card.fused and card.name:
            printed = self._costs.get((card.name, card.face or card.faces()[0]))
            window.set_cost(mana_cost(printed) if printed else None)

    def _note_choice(self, line: Line[s.Choose]) -> None:
        id, (keyword, *_) = line.statement
        window = self.windows.get(id)
        if keyword == "symbol":
            if window and (window.is_ability or id in self.game.stack):
                window.announce(line)
            elif id not in self.game.stack:
                self._early_choices.setdefault(id, []).append(line)
        elif window and (keyword == "cost" or (keyword in ("mode", "x") and not window.is_ability)):
            window.set_cost(None)

    def _note_target(self, line: Line[s.Target]) -> None:
        if window := self.windows.get(line.statement.id):
            window.first_later_step = window.first_later_step or line.number

    def _note_cost(self, line: Line[s.CostChange]) -> None:
        if window := self.windows.get(line.statement.id):
            if self._chose_reduction(window, line.statement):
                window.announcements.pop()
            window.cost_lines.append(line)
            window.first_later_step = window.first_later_step or line.number

    def _chose_reduction(self, window: Window, change: s.CostChange) -> bool:
        """Whether the line before picked a half of a hybrid reduction (CR 118.7e), and so was no announcement."""
        needed = len(window.mana_cost.split) if window.mana_cost else 0
        if len(window.announcements) <= needed or window.announcements[-1] is not self.previous:
            return False
        reduction = amount_in(change.old) - amount_in(change.new)
        return bool(reduction) and reduction == amount_in(window.announcements[-1].statement.choice[2])

    def _note_damage(self, line: Line[s.Damage]) -> None:
        named = self.windows.get(line.cause.value) if line.cause else None
        of_source = self.latest_of_source.get(line.statement.id)
        if named and named.item.kind == "mana":
            named.first_damage = named.first_damage or line.number
        elif of_source and (line.cause == UNKNOWN or misattributes_damage(line)):
            of_source.first_damage = of_source.first_damage or line.number

    def _note_life(self, line: Line[s.Life]) -> None:
        cause = self.cause_object(line)
        if cause and life_lost(line.statement) and (window := self.windows.get(cause.id)):
            window.first_life_loss = window.first_life_loss or line.number

    def _note_loss(self, line: Line[s.LoseMana]) -> None:
        if line.cause == EMPTY_POOL:
            self.emptied = self.emptied or line
            self._lost[line.statement.player].update(line.statement.mana)

    def _note_step(self, line: Line[s.Step | s.Incomplete]) -> None:
        self.emptied = None
        self._lost_at_last_step, self._lost = self._lost, defaultdict(Counter)


def misattributes_damage(line: Line[s.Damage]) -> bool:
    return line.cause is not None and (line.cause.form == "cost" or line.cause == ("id", line.statement.id))


Note = Callable[[Ledger, Line[Any]], None]

_NOTES: dict[type, Note] = {
    s.NewAbility: Ledger._note_ability,
    s.Move: Ledger._note_cast,
    s.Choose: Ledger._note_choice,
    s.Target: Ledger._note_target,
    s.CostChange: Ledger._note_cost,
    s.Damage: Ledger._note_damage,
    s.Life: Ledger._note_life,
    s.LoseMana: Ledger._note_loss,
    s.Priority: Ledger._note_priority,
    s.Pass: Ledger._note_priority,
    s.Step: Ledger._note_step,
    s.Incomplete: Ledger._note_step,
}


def notes_for(parsed: s.Parsed) -> list[Note]:
    """How the ledger takes in a line of this shape, once it has been applied to the game."""
    kind, form = type(parsed.statement), parsed.cause and parsed.cause.form
    # A pay line with a wrong cause is one fault, not also a payment that falls short.
    unattributed = form == "?" or (kind is s.Pay and form != "cost")
    notes: list[tuple[object, Note]] = [
        (parsed.replacements, Ledger._note_replacement),
        (form and kind in _PAYMENTS, Ledger._note_payment),
        (unattributed and kind in _PAYMENTS, Ledger._note_unattributed),
        (form == "cost", Ledger._note_cost_paid),
        *((kind is noted, note) for noted, note in _NOTES.items()),
        (kind in _ENDS_EARLY_CHOICES, Ledger._note_pause),
        (plays_on(parsed), Ledger._note_play),
        (kind is not s.Extension, Ledger._note_previous),
    ]
    return [note for applies, note in notes if applies]
