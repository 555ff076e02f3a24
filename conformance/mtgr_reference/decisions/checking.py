"""Runs the decisions' rules over one game, and applies the exemptions that hold for all of them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from .. import record as r
from ..cards import CardFacts
from ..problems import Problem
from ..rules import Fault, Rule
from ..state import GameState
from . import DECISIONS
from .decision import Recorder
from .evidence import Evidence
from .general import OtherAbility, is_excused_line, is_excused_window, is_in_gap
from .other_cards import OtherCards
from .payments import why_payment_is_not_judged
from .production import Possible, possible_abilities, why_mana_is_not_judged
from .unjudged import Reason, Unjudged
from .windows import Window, Windows


class _Dispatch:
    """What is to be run, by statement or by kind of window. Each comes with its decision's index."""

    def __init__(self) -> None:
        self.line_rules: dict[type, list[tuple[int, Rule]]] = {statement: [] for statement in r.STATEMENTS}
        self.recorders: dict[type, list[tuple[int, Recorder]]] = {statement: [] for statement in r.STATEMENTS}
        self.window_rules: dict[str, list[tuple[int, Rule]]] = {}
        for index, decision in enumerate(DECISIONS):
            for statement, rules in decision.line_rules.by_statement.items():
                self.line_rules[statement] += [(index, rule) for rule in rules]
            for statement, recorders in decision.recorders.items():
                self.recorders[statement] += [(index, recorder) for recorder in recorders]
            for kind, rules in decision.window_rules.items():
                self.window_rules.setdefault(kind, []).extend((index, rule) for rule in rules)


_dispatch = cache(_Dispatch)


def levels_above_core() -> dict[str, str]:
    """Each requirement that a decision's rule can report, with its level."""
    lists = (*_dispatch().line_rules.values(), *_dispatch().window_rules.values())
    return {id: level for rules in lists for _, rule in rules for id, level in rule.levels.items()}


class DecisionChecker:
    def __init__(self, game: GameState, cards: CardFacts, wants_evidence: bool, wants_reasons: bool) -> None:
        self.problems: list[Problem] = []
        self.counts: Counter[str] = Counter()  # of casts and mana abilities
        # Each cast and mana ability is in here from its first line, until it has been judged.
        self.unjudged: dict[int, Unjudged] = {}
        self.other_cards, self.windows = OtherCards(game, cards), Windows(game, cards)
        self._game, self._dispatch = game, _dispatch()
        self._states = [decision.state(game, self.windows, self.other_cards) for decision in DECISIONS]
        self.evidence = Evidence(self._states) if wants_evidence else None
        self._wants_reasons, self._is_judged = wants_reasons, False
        self._last_core_fault = 0

    def check(self, line: r.Line[Any], has_core_fault: bool) -> None:
        """Before the line is applied. What has a core fault is left alone, as the rest follows from that."""
        self._is_judged = not (self._game.in_gap and is_in_gap(self._game))
        if self._wants_reasons and (what := _subject_of(line.statement)):
            self.counts[what] += 1
            self.unjudged[line.number] = Unjudged(line.number, what, "cut-short" if self._is_judged else "gap", None)
        if not self._is_judged:
            return
        for window in self.windows.closed_by(line):
            if window.line > self._last_core_fault:
                self._check_window(window)
            else:
                self._note(window, Reason("core-fault"))
        if has_core_fault:
            self._last_core_fault = line.number
            return
        for index, rule in self._dispatch.line_rules[type(line.statement)]:
            state = self._states[index]
            if (fault := rule.find(state, line)) and not (rule.is_excused(state, line) or is_excused_line(fault, line)):
                self.problems.append(rule.problem(fault, line.number))

    def record(self, line: r.Line[Any], entries: Sequence[r.Line[Any]], core_faults: Sequence[Problem]) -> None:
        """After the line is applied."""
        self.other_cards.record(line, entries)
        if self._is_judged:
            self.windows.record(line)
            for index, record in self._dispatch.recorders[type(line.statement)]:
                record(self._states[index], line)
            if not isinstance(line.statement, r.Extension):
                self.windows.previous = line
        if self.evidence:
            self.evidence.see(line, entries, [fault.line for fault in core_faults], self._is_judged)

    def _check_window(self, window: Window) -> None:
        state = self._states[0]
        possible = possible_abilities(state, window)
        self.problems += [rule.problem(fault, window.line) for rule, fault in self._nearest_faults(window, possible)]
        if self.evidence:
            self.evidence.see_window(window)
        if window.line not in self.unjudged:
            return
        if window.kind == "spell":
            self._note(window, why_payment_is_not_judged(state, window))
        elif window.kind == "mana ability":
            self._note(window, why_mana_is_not_judged(state, window, possible))

    def _note(self, window: Window, reason: Reason | None) -> None:
        if (unjudged := self.unjudged.pop(window.line, None)) and reason:
            self.unjudged[window.line] = unjudged._replace(why=reason.why, card=reason.card)

    def _nearest_faults(self, window: Window, possible: Possible) -> list[tuple[Rule, Fault]]:
        """None if the window fits one of the abilities that it could be. Otherwise those of the nearest."""
        attempts = []
        for ability in possible.abilities:
            window.read_as(ability)
            if not (faults := self._faults(window)):
                return []
            attempts.append(faults)
        return min(attempts, key=lambda each: (any(isinstance(fault, OtherAbility) for _, fault in each), len(each)))

    def _faults(self, window: Window) -> list[tuple[Rule, Fault]]:
        faults = []
        for index, rule in self._dispatch.window_rules[window.kind]:
            state = self._states[index]
            fault = rule.find(state, window)
            if fault and not (rule.is_excused(state, window) or is_excused_window(fault, window)):
                faults.append((rule, fault))
        return faults


def _subject_of(statement: r.Statement) -> Literal["cast", "mana ability"] | None:
    if type(statement) is r.NewAbility:
        return "mana ability" if statement.kind == "mana" else None
    return "cast" if type(statement) is r.Cast else None
