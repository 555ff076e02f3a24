"""Runs the decisions' rules over one game, and applies the exemptions that hold for all of them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from .. import record as r
from ..cards import CardFacts
from ..problems import Problem
from ..rules import Fault, Rule
from ..state import GameState
from . import DECISIONS
from .decision import Recorder
from .explanations import Explanations
from .general import MissingLine, OtherAbility, is_excused_line, is_excused_window, is_in_gap
from .windows import Window, Windows


class _Dispatch:
    """What is to be run at some levels, by statement or by kind of window. Each comes with its decision's index."""

    def __init__(self, levels: Sequence[str]) -> None:
        self.line_rules: dict[type, list[tuple[int, Rule]]] = {statement: [] for statement in r.STATEMENTS}
        self.recorders: dict[type, list[tuple[int, Recorder]]] = {statement: [] for statement in r.STATEMENTS}
        self.window_rules: dict[str, list[tuple[int, Rule]]] = {}
        for index, decision in enumerate(DECISIONS):
            for statement, rules in decision.line_rules.by_statement.items():
                self.line_rules[statement] += [(index, rule) for rule in rules if rule.level in levels]
            for statement, recorders in decision.recorders.items():
                self.recorders[statement] += [(index, recorder) for recorder in recorders]
            for kind, book in decision.window_rules.items():
                self.window_rules.setdefault(kind, []).extend((index, rule) for rule in book if rule.level in levels)


_dispatch = cache(_Dispatch)


class DecisionChecker:
    def __init__(self, game: GameState, levels: tuple[str, ...], cards: CardFacts) -> None:
        self.problems: list[Problem] = []
        self.judged_casts = 0
        self.explanations = Explanations(game, cards)
        self.windows = Windows(game, cards if "card" in levels else None)
        self._game, self._dispatch = game, _dispatch(levels)
        self._states = [decision.state(game, self.windows, self.explanations) for decision in DECISIONS]
        self._is_judged = False
        self._last_core_fault = 0

    def check(self, line: r.Line[Any], has_core_fault: bool) -> None:
        """Before the line is applied. What has a core fault is left alone, as the rest follows from that."""
        self._is_judged = not (self._game.in_gap and is_in_gap(self._game))
        if not self._is_judged:
            return
        for window in self.windows.closed_by(line):
            if window.line > self._last_core_fault:
                self._check_window(window)
        if has_core_fault:
            self._last_core_fault = line.number
            return
        for index, rule in self._dispatch.line_rules[type(line.statement)]:
            state = self._states[index]
            if (fault := rule.find(state, line)) and not (rule.is_excused(state, line) or is_excused_line(fault, line)):
                self.problems.append(rule.problem(fault, line.number))

    def record(self, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> None:
        """After the line is applied."""
        self.explanations.record(line, entries)
        if self._is_judged:
            self.windows.record(line)
            for index, record in self._dispatch.recorders[type(line.statement)]:
                record(self._states[index], line)
            if not isinstance(line.statement, r.Extension):
                self.windows.previous = line

    def _check_window(self, window: Window) -> None:
        """The window has to fit one of the abilities in its text. If it fits none, the nearest is reported."""
        if window.printed_cost and self._can_judge_cost(window):
            self.judged_casts += 1
        attempts = []
        for ability in window.possible_abilities:
            window.read_as(ability)
            if not (faults := self._faults(window)):
                return
            attempts.append(faults)
        nearest = min(
            attempts, key=lambda faults: (any(isinstance(fault, OtherAbility) for _, fault in faults), len(faults))
        )
        self.problems += [rule.problem(fault, window.line) for rule, fault in nearest]

    def _can_judge_cost(self, window: Window) -> bool:
        """Whether leaving the spell unpaid would be a fault."""
        card = window.card
        has_own_cost = card and "own-cost" in card.explains and not card.costs_at_least_printed
        is_explained = window.has_other_cost or has_own_cost or self.explanations.could_explain("costs", window.line)
        is_recorded = "mana" not in self._game.waived and not is_excused_window(MissingLine(""), window)
        return is_recorded and (
            (bool(window.cost_lines) and "costs" not in self._game.waived) or not (is_explained or window.cost_lines)
        )

    def _faults(self, window: Window) -> list[tuple[Rule, Fault]]:
        faults = []
        for index, rule in self._dispatch.window_rules[window.kind]:
            state = self._states[index]
            if (fault := rule.find(state, window)) and not (
                is_excused_window(fault, window) or rule.is_excused(state, window)
            ):
                faults.append((rule, fault))
        return faults
