"""Which lines are about an item of a decision, and which of those show it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mtgr_reference import GameState
from mtgr_reference import record as r

_EMPTY_POOL = r.RuleCause("empty-pool")
_WAIVED_BY = {"0006": "mana", "0033": "costs"}
_CUTS_SHORT = (r.Incomplete, r.Concede, r.Lose, r.Win, r.GameDraw)
_ENDS_WINDOW = {r.Priority, r.Pass, r.Step, r.Turn, r.Keyframe, r.Resolve, r.Fizzle, r.Countered, *_CUTS_SHORT}

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_SUBJECT = r'\S+ +(?:#\S+ )?(?:"" )?'
_BEGINNINGS = {  # of a line whose strings are emptied; the first that fits counts
    "0006.7": r"(?:add (?:\{[WUBRGC]\})+|pay|lose-mana) [^;]*restriction",
    "0006.1": r"new ability (?:\S+ )?mana\b",
    "0006.3": r"add\b",
    "0006.4": r"pay\b",
    "0006.6": r"lose-mana\b",
    "0033.1": r"choose symbol\b",
    "0033.2": r"cost (?:\S+ -> )?\S*/",
    "0033.4": r"[^;]*controller [^;]*symbol\b",
}


def item_of_unreadable(line: str) -> str | None:
    """The item that a line with a syntax fault was meant to record."""
    words = _STRING.sub('""', line[:1000])
    return next((item for item, start in _BEGINNINGS.items() if re.match(_SUBJECT + start, words)), None)


class Window(NamedTuple):
    """The lines from one point at which play went on to the next, and the items that they show."""

    first_line: int
    last_line: int
    items: list[str]


class DecisionEvidence:
    """Of one game. Nothing is shown in a gap, under a waiver, or by a line whose cause is `?`."""

    def __init__(self, state: GameState) -> None:
        self.windows: list[Window] = []
        self.about: defaultdict[int, list[str]] = defaultdict(list)  # by line: whose fault a core fault there is
        self.mana_abilities = self.texts_given = 0
        self._state = state
        self._in_gap = False  # as the window began
        self._had_mana_at_turn = False
        self._first_line = 0
        self._shown: list[str] = []
        # In the window in hand
        self._announced: set[r.Id] = set()
        self._announced_life: set[r.Id] = set()
        self._changed_costs: set[r.Id] = set()
        self._paid_for: set[r.Id] = set()
        self._mana_sources: set[r.Id] = set()

    def see(self, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> None:
        statement = line.statement
        if type(statement) in _ENDS_WINDOW:
            self._end_window(line)
            self._see_pause(line, entries)
        elif isinstance(statement, r.NewAbility):
            if statement.kind == "mana":
                self._note(line, "0006.1")
                self._mana_sources.add(statement.of.id)
                self.mana_abilities += 1
                self.texts_given += statement.text is not None
        elif isinstance(statement, r.Add):
            has_cause = isinstance(line.cause, r.ObjectCause)
            self._note(line, "0006.3", is_shown=has_cause)
            if isinstance(statement.restriction, r.Restriction):
                self._show("0006.7")
        elif isinstance(statement, r.LoseMana):
            self._note(line, "0006.6", is_shown=line.cause == _EMPTY_POOL)
        elif isinstance(statement, r.Choose):
            if isinstance(statement.choice, r.SymbolChoice):
                self._note(line, "0033.1")
                self._announced.add(statement.object.id)
                if statement.choice.payment == "life":
                    self._announced_life.add(statement.object.id)
        elif isinstance(statement, r.Cost):
            self._changed_costs.add(statement.object.id)
            if statement.object.id in self._announced:
                self._note(line, "0033.2")
        else:
            self._see_cost_or_effect(line)

    def _see_cost_or_effect(self, line: r.Line[Any]) -> None:
        statement, cause = line.statement, line.cause
        if isinstance(statement, r.Pay):
            self._note(line, "0006.4", is_shown=isinstance(cause, r.CostCause))
        if isinstance(cause, (r.ObjectCause, r.CostCause)) and cause.id in self._state.objects:
            if isinstance(cause, r.CostCause):
                self._see_cost(line, cause.id)
            elif self._is_mana_ability(cause.id) and not isinstance(statement, (r.Cease, r.PlayerChoose)):
                # Without its damage line, a loss of life is half of the effect.
                is_half = isinstance(statement, r.Life) and "damage" in self._state.waived
                self._note(line, "0006.5", is_shown=not is_half)
        elif isinstance(statement, (r.Tap, r.Move, r.Damage)) and statement.object.id in self._mana_sources:
            self._note(line, "0006.5" if isinstance(statement, r.Damage) else "0006.2", is_shown=False)
        elif isinstance(statement, r.Life) and self._announced_life:
            self._note(line, "0033.3", is_shown=False)

    def _see_cost(self, line: r.Line[Any], id: r.Id) -> None:
        self._paid_for.add(id)
        if self._is_mana_ability(id):
            self._note(line, "0006.2")
        if isinstance(line.statement, r.Life) and id in self._announced_life:
            self._note(line, "0033.3")

    def _see_pause(self, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> None:
        match line.statement:
            case r.Priority() if entries:
                self._see_snapshot(entries)
            case r.Step() if self._state.players_with_mana():
                self._note(line, "0006.6", is_shown=False)
            case r.Turn():
                self._had_mana_at_turn = "mana" not in self._state.waived and bool(self._state.players_with_mana())
            case r.Keyframe() if self._had_mana_at_turn:
                self._note(line, "0006.6", is_shown=False)
                self._had_mana_at_turn = False
            case r.ObjectEvent(subject) if self._is_mana_ability(subject.id):
                self._note(line, "0006.1", is_shown=False)

    def _see_snapshot(self, entries: Sequence[r.Line[Any]]) -> None:
        """A fault in any entry is reported on the `stack` line."""
        stack_line = entries[0]
        for entry in entries:
            listed = entry.statement
            if not isinstance(listed, (r.StackSpell, r.StackAbility)) or listed.id not in self._state.objects:
                continue
            item = self._state.objects[listed.id]
            repeated, announced = _symbols(listed.choices), _symbols(item.choices)
            if item.kind == "mana":
                self._note(stack_line, "0006.1", is_shown=False)
            if repeated != announced:
                self._note(stack_line, "0033.4" if announced else "0033.5", is_shown=False)
            elif repeated:
                self._show("0033.4")

    def _end_window(self, line: r.Line[Any]) -> None:
        if self._announced:
            is_whole = not isinstance(line.statement, _CUTS_SHORT)
            for id in self._announced - self._changed_costs:
                if is_whole or id in self._paid_for:  # or a cost line might have followed
                    self._show("0033.5")
        if self._shown:
            self.windows.append(Window(self._first_line, line.number, self._shown))
            self._shown = []
        self._first_line, self._in_gap = line.number + 1, self._state.in_gap
        for ids in (self._announced, self._announced_life, self._changed_costs, self._paid_for, self._mana_sources):
            ids.clear()

    def _note(self, line: r.Line[Any], item: str, is_shown: bool = True) -> None:
        self.about[line.number].append(item)
        if is_shown:
            self._show(item)

    def _show(self, item: str) -> None:
        if not self._in_gap and _WAIVED_BY[item.partition(".")[0]] not in self._state.waived:
            self._shown.append(item)

    def _is_mana_ability(self, id: r.Id) -> bool:
        item = self._state.objects.get(id)
        return item is not None and item.kind == "mana"


def _symbols(choices: Iterable[r.StackChoice]) -> list[r.SymbolChoice]:
    return [choice for choice in choices if isinstance(choice, r.SymbolChoice)]
