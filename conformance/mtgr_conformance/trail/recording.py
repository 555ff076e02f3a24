"""Builds a game's trail, line by line."""

import re
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from typing import Any

from mtgr_reference import GameState, apply, main_line, spelling
from mtgr_reference import record as r

from .events import Carried, Event, Lost, Made, Paid
from .lasting import Lasting, lasting_mana
from .names import Names
from .origins import UNKNOWN, Pools

_ENDS_WINDOW = (r.Priority, r.Pass, r.Step, r.Turn, r.Resolve, r.Fizzle, r.Countered, r.Incomplete)
_MENTIONS_TAPPING = re.compile(r"\btap(s|ped)?\b")


@dataclass
class Turn:
    number: int
    player: str | None
    events: list[Event] = field(default_factory=list)


def game_turns(game: r.Game) -> list[Turn]:
    """The turns that have events. The pregame is turn 0."""
    state = GameState(game)
    recorder = _Recorder(state, Names(game, state), lasting_mana(game))
    for line, entries in main_line(game):
        apply(state, line, entries)
        recorder.record(line)
    return [turn for turn in recorder.turns if turn.events]


@dataclass
class _Window:
    """What later lines may add to, until play goes on. Each is by the ID of a spell or an ability."""

    activations: dict[r.Id, Made] = field(default_factory=dict)  # that have added no mana yet
    payments: dict[r.Id, Paid] = field(default_factory=dict)  # the latest for each
    unlisted_costs: defaultdict[r.Id, list[str]] = field(default_factory=lambda: defaultdict(list))  # before any
    latest_add: Made | None = None  # unless mana has left a pool since


class _Recorder:
    def __init__(self, state: GameState, names: Names, lasting: dict[int, list[Lasting]]) -> None:
        self.turns = [Turn(0, None)]
        self._state, self._names, self._lasting = state, names, lasting
        self._pools = Pools()
        self._window = _Window()
        self._restoring_lines: set[int] = set()  # the `add` lines to come that only restore lasting mana
        self._source_names: dict[r.Id, str] = {}
        self._costs: defaultdict[r.Id, list[str]] = defaultdict(list)  # shared with its first `made` event
        self._first_made: dict[r.Id, Made] = {}
        self._awaiting_triggers: defaultdict[r.Id, deque[Made]] = defaultdict(deque)  # by source
        self._triggered_by: dict[r.Id, Made] = {}

    def record(self, line: r.Line[Any]) -> None:
        if isinstance(line.statement, _ENDS_WINDOW):
            self._end_window(line.statement)
        match line.statement:
            case r.Turn(number, player):
                self.turns.append(Turn(number, player))
            case r.Step() | r.Keyframe():
                self._begin_step(line.statement)
            case r.Cast(spell):
                for earlier_cast in (self._costs, self._first_made, self._window.payments, self._window.unlisted_costs):
                    earlier_cast.pop(spell.id, None)
            case r.NewAbility(id, "mana", source, controller=player):
                self._window.activations[id] = made = self._new_made(line, id, player)
                self._awaiting_triggers[source.id].append(made)
            case r.NewAbility(kind="triggered"):
                self._link_trigger(line.statement)
            case r.Add() if line.number in self._restoring_lines:
                self._restoring_lines.remove(line.number)
            case r.Add():
                self._add(line)
            case r.Pay():
                self._pay(line)
            case r.LoseMana():
                self._lose(line)
            case r.Choose(subject, r.SymbolChoice(symbol, payment)):
                self._payment(line, subject.id).announcements.append(f"{{{symbol}}} {spelling.payment(payment)}")
            case r.Cost(subject, old, new):
                by = self._names.with_replacements(self._names.cause(line), line)
                change = {"old": spelling.symbols(old), "new": spelling.symbols(new), "by": by}
                self._payment(line, subject.id).cost_changes.append(change)
            case _ if isinstance(line.cause, r.CostCause):
                self._other_cost(line, line.cause.id)
            case _ if isinstance(line.cause, r.ObjectCause):
                self._effect(line, line.cause.id)

    # The course of the game

    def _end_window(self, statement: r.Statement) -> None:
        if isinstance(statement, r.Incomplete):
            for event in (*self._window.activations.values(), *self._window.payments.values()):
                event.complete = event.complete and bool(event.mana)
        if not isinstance(statement, r.Priority):  # some writers put triggers on the stack after that line
            self._awaiting_triggers.clear()
        self._window = _Window()

    def _begin_step(self, statement: r.Step | r.Keyframe) -> None:
        if self._restoring_lines:
            return
        self._source_names = {}
        if isinstance(statement, r.Keyframe) or not self._is_complete():
            self._pools = Pools()

    def _is_complete(self) -> bool:
        return not self._state.in_gap and "mana" not in self._state.waived

    def _common_fields(self, line: r.Line[Any], player: str) -> dict[str, Any]:
        step = self._state.step or "pregame"
        return {"line": line.number, "step": step, "player": player, "complete": self._is_complete()}

    # Making mana

    def _source(self, id: r.Id | None) -> str:
        """CR 106.3: the source of an ability's mana is the ability's source."""
        if not id:
            return UNKNOWN
        item = self._state.objects.get(id)
        source = item.source if item and item.source else id
        # One that is renamed while its mana is in a pool keeps its first name, or it would count as two sources.
        return self._source_names.setdefault(source, self._names.name(source))

    def _new_made(self, line: r.Line[Any], id: r.Id | None, player: str) -> Made:
        made = Made(**self._common_fields(line, player), source=self._source(id), by=id)
        if id and self._first_made.setdefault(id, made) is made:
            made.costs = self._costs[id]
        self.turns[-1].events.append(made)
        return made

    def _add(self, line: r.Line[r.Add]) -> None:
        add, id = line.statement, _object_cause(line)
        restriction = "?" if isinstance(add.restriction, r.UnknownRestriction) else add.restriction
        text = restriction.text if isinstance(restriction, r.Restriction) else restriction
        particulars = (add.player, text, self._names.replacements(line))
        made = self._window.latest_add
        if id in self._window.activations:
            made = self._window.activations.pop(id)
        elif not (id and made and made.by == id and (made.player, made.restriction, made.replacements) == particulars):
            made = self._new_made(line, id, add.player)
        made.player, made.restriction, made.replacements = particulars
        made.mana += add.mana
        self._window.latest_add = made
        self._pools.add(add.player, add.mana, made.source)

    def _link_trigger(self, trigger: r.NewAbility) -> None:
        """City of Brass deals its damage by a trigger of its own, and Psychic Venom by that of an Aura on the land."""
        source = self._state.objects.get(trigger.of.id)
        if not source or (trigger.text is not None and not _MENTIONS_TAPPING.search(trigger.text)):
            return
        tapped = source.attached if source.attached and trigger.text else source.id
        if activations := self._awaiting_triggers.get(tapped):
            self._triggered_by[trigger.id] = activations.popleft() if len(activations) > 1 else activations[0]

    def _effect(self, line: r.Line[Any], id: r.Id) -> None:
        item = self._state.objects.get(id)
        if id in self._triggered_by:
            self._triggered_by[id].effects.append(f"{self._names.describe(line)} (by trigger {id})")
        elif item and item.kind == "mana" and id in self._first_made:
            self._first_made[id].effects.append(self._names.describe(line))

    # Paying

    def _new_payment(self, line: r.Line[Any], id: r.Id | None, player: str) -> Paid:
        paid = Paid(**self._common_fields(line, player), for_=self._names.label(id) if id else "something unknown")
        if id:
            paid.costs = self._window.unlisted_costs.pop(id, [])
            self._window.payments[id] = paid
        self.turns[-1].events.append(paid)
        return paid

    def _payment(self, line: r.Line[Any], id: r.Id) -> Paid:
        item = self._state.objects.get(id)
        return self._window.payments.get(id) or self._new_payment(line, id, item.controller if item else "?")

    def _pay(self, line: r.Line[r.Pay]) -> None:
        pay, id = line.statement, line.cause.id if isinstance(line.cause, r.CostCause) else None
        paid = self._window.payments.get(id) if id else None
        if not paid or paid.mana:
            paid = self._new_payment(line, id, pay.player)
        paid.line, paid.player = line.number, pay.player  # it may have begun with an announcement
        paid.mana, paid.replacements = list(pay.mana), self._names.replacements(line)
        paid.from_ = self._pools.take(pay.player, pay.mana, not self._is_complete())
        self._window.latest_add = None

    def _other_cost(self, line: r.Line[Any], id: r.Id) -> None:
        cost, paid = self._names.describe(line), self._window.payments.get(id)
        self._costs[id].append(cost)
        (paid.costs if paid else self._window.unlisted_costs[id]).append(cost)

    # Losing and keeping

    def _lose(self, line: r.Line[r.LoseMana]) -> None:
        player, lasting = line.statement.player, self._lasting.get(line.number, [])
        kept = [(one.type, self._source(_object_cause(one.add))) for one in lasting]
        lost = list((Counter(line.statement.mana) - Counter(one.type for one in lasting)).elements())
        lost_from, kept_from = self._pools.take_and_keep(player, lost, kept, not self._is_complete())
        common = self._common_fields(line, player)
        if lost:
            cause, replacements = self._names.cause(line), self._names.replacements(line)
            self.turns[-1].events.append(
                Lost(**common, mana=lost, replacements=replacements, cause=cause, from_=lost_from)
            )
        if lasting:
            adds = {one.add.number: one.add for one in lasting}
            self._restoring_lines.update(adds)
            named = dict.fromkeys(name for one in (line, *adds.values()) for name in self._names.replacements(one))
            mana = [one.type for one in lasting]
            self.turns[-1].events.append(
                Carried(**common, mana=mana, replacements=list(named), into=lasting[0].into, from_=kept_from)
            )
        self._window.latest_add = None


def _object_cause(line: r.Line[Any]) -> r.Id | None:
    return line.cause.id if isinstance(line.cause, r.ObjectCause) else None
