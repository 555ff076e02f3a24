"""The levels above core: one module of rules for each design decision."""

from collections.abc import Sequence
from typing import Any

from .. import record as r
from ..cards import CardFacts
from ..problems import Problem
from ..state import GameState
from . import d0006_mana, d0033_split_symbols
from .decision import Decision
from .general import is_excused_line, is_excused_window, is_in_gap
from .windows import Windows

DECISIONS: list[Decision[Any]] = [d0006_mana.DECISION, d0033_split_symbols.DECISION]


class DecisionChecker:
    """Runs the decisions' rules over one game, and applies the exemptions that hold for all of them."""

    def __init__(self, game: GameState, levels: Sequence[str], cards: CardFacts) -> None:
        self.problems: list[Problem] = []
        self._game, self._levels = game, levels
        self._windows = Windows(game, cards if "card" in levels else None)
        self._decisions = [(decision, decision.state(game, self._windows, cards)) for decision in DECISIONS]
        self._is_judged = False
        self._last_core_fault = 0

    def check(self, line: r.Line[Any], has_core_fault: bool) -> None:
        """Before the line is applied. What has a core fault is left alone, as the rest follows from that."""
        self._is_judged = bool(self._levels) and not is_in_gap(self._game)
        if not self._is_judged:
            return
        for window in self._windows.closed_by(line):
            if window.line > self._last_core_fault:
                for decision, state in self._decisions:
                    for rule in decision.window_rules.rules:
                        fault = rule.level in self._levels and rule.find(state, window)
                        if fault and not (rule.is_excused(state, window) or is_excused_window(fault, window)):
                            self.problems.append(rule.problem(fault, window.line))
        if has_core_fault:
            self._last_core_fault = line.number
            return
        for decision, state in self._decisions:
            for rule in decision.line_rules.by_statement[type(line.statement)]:
                fault = rule.level in self._levels and rule.find(state, line)
                if fault and not (rule.is_excused(state, line) or is_excused_line(fault, line)):
                    self.problems.append(rule.problem(fault, line.number))

    def record(self, line: r.Line[Any]) -> None:
        """After the line is applied."""
        if self._is_judged:
            self._windows.record(line)
            for _, state in self._decisions:
                state.record(line)
