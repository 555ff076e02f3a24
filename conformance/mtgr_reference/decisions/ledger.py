"""What the rules above core remember: the open windows, and a little about the current step."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from ..cards import PrintedCosts
from ..state.game import Game, GameObject
from ..syntax import statements as s
from ..syntax.causes import EMPTY_POOL, UNKNOWN
from ..syntax.statements import Line
from .symbols import ManaCost, amount_in, amount_of
from .texts import read_text
from .windows import Window, life_lost

CLOSES_WINDOWS = {s.Priority, s.Pass, s.Step, s.Turn, s.Keyframe, s.Resolve, s.Fizzle, s.Countered}
CUTS_WINDOWS_SHORT = {s.Incomplete, s.Ending}
_PAYMENTS = {s.Pay, s.Life, s.Tap, s.Move}
_ENDS_EARLY_CHOICES = {s.Priority, s.Pass, s.Step, s.Turn, s.Special}

# A record with no priority lines can keep thousands of windows open, so each looks only this far at others' lines.
LOOKAHEAD = 100


def plays_on(line: Line[Any]) -> bool:
    """Whether the line shows that its step has not ended."""
    said = line.statement
    if isinstance(said, s.Move):
        return said.verb != "move"
    return not line.replacements if isinstance(said, s.Add) else isinstance(said, s.Pay | s.Priority | s.Pass)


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
        return bool(lost) and isinstance(said, s.Add) and Counter(said.mana) <= lost.get(said.player, Counter())

    def close(self, cut_short: bool) -> Iterator[Window]:
        """Close all windows. One with a core fault is left unjudged, as whatever else is wrong follows from that."""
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

    def note(self, line: Line[Any]) -> None:
        """Take in a line that has been applied to the game."""
        kind = type(line.statement)
        if line.cause:
            self._note_cause(line, line.cause)
        if note := _NOTES.get(kind):
            note(self, line)
        if kind in _ENDS_EARLY_CHOICES:
            self._early_choices.clear()
        if self.emptied and plays_on(line):
            self.emptied = None
        if kind is not s.Extension:
            self.previous = line
        if self._lost_at_last_step and (self.windows or kind in (s.Priority, s.Pass)):
            self._lost_at_last_step = {}

    def _note_cause(self, line: Line[Any], cause: s.Cause) -> None:
        kind = type(line.statement)
        if line.replacements:
            self._last_replacement = line.number
        if kind in _PAYMENTS:
            self._payments.append(line)
            # A pay line with a wrong cause is one fault, not also a payment that falls short.
            if cause == UNKNOWN or (kind is s.Pay and cause.form != "cost"):
                self._unattributed.append(line)
        if cause.form == "cost" and (window := self.windows.get(cause.value)):
            window.payments.append(line)
            window.first_later_step = window.first_later_step or line.number
            window.life_paid += life_lost(line.statement)

    def _open(self, line: Line[s.NewAbility | s.Move]) -> Window:
        id = line.statement.id
        marks = (len(self._payments), len(self._unattributed))
        window = self.windows[id] = Window(self.game.objects[id], line.number, marks)
        self.windowed.add(id)
        return window

    def _note_ability(self, line: Line[s.NewAbility]) -> None:
        window = self._open(line)
        window.text = read_text(line.statement.text)
        if line.statement.kind != "triggered" and (cost := window.text.cost):
            window.activation, window.mana_cost = cost, cost.mana
        if line.statement.kind == "mana" and window.text.deals_damage:
            self.latest_of_source[line.statement.source] = window

    def _note_cast(self, line: Line[s.Move]) -> None:
        move = line.statement
        if move.verb != "cast" or move.id not in self.game.objects:
            return
        window = self._open(line)
        window.announcements = self._early_choices.pop(move.id, [])
        card = window.item
        if move.origin == "hand" and not line.cause and not card.fused and card.name:
            printed = self._costs.get((card.name, card.face or card.faces()[0]))
            window.mana_cost = ManaCost(printed) if printed else None

    def _note_choice(self, line: Line[s.Choose]) -> None:
        id, (keyword, *_) = line.statement
        window = self.windows.get(id)
        if keyword == "symbol":
            if window and (window.is_ability or id in self.game.stack):
                window.announcements.append(line)
            elif id not in self.game.stack:
                self._early_choices.setdefault(id, []).append(line)
        elif window and (keyword == "cost" or (keyword in ("mode", "x") and not window.is_ability)):
            window.activation = window.mana_cost = None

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
        spare = window.announcements[len(window.mana_cost.split) if window.mana_cost else 0 :]
        if not spare or spare[-1] is not self.previous:
            return False
        reduction = amount_in(change.old) - amount_in(change.new)
        return bool(reduction) and reduction == amount_of([spare[-1].statement.choice[2]])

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


_NOTES: dict[type, Callable[[Ledger, Line[Any]], None]] = {
    s.NewAbility: Ledger._note_ability,
    s.Move: Ledger._note_cast,
    s.Choose: Ledger._note_choice,
    s.Target: Ledger._note_target,
    s.CostChange: Ledger._note_cost,
    s.Damage: Ledger._note_damage,
    s.Life: Ledger._note_life,
    s.LoseMana: Ledger._note_loss,
    s.Step: Ledger._note_step,
    s.Incomplete: Ledger._note_step,
}
