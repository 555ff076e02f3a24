"""Runs the rules over a file, in one pass: each statement is checked against the state before it, then applied."""

import gc
from collections.abc import Callable
from typing import Any

from . import limits
from .cards import PrintedCosts, printed_costs
from .checks.sequence import check_result
from .decisions.ledger import Ledger
from .plans import plan_for
from .problems import LEVELS, Problem, SyntaxFaults
from .rules import DECISION_WINDOWS, Rule
from .state.game import Game
from .syntax.body import Body
from .syntax.characters import split_lines
from .syntax.layout import GameText, split_games
from .syntax.statements import Line
from .syntax.tags import read_tags, read_waivers

Observer = Callable[[Game, Line[Any]], None]  # sees each main-line statement just after it is applied

_WINDOW_RULES = DECISION_WINDOWS.by_given()


def check(
    text: str, level: str | None = "card", costs: PrintedCosts | None = None, observer: Observer | None = None
) -> list[Problem]:
    """The file's problems at `level` and below, by line and then check. Raises only LimitError.

    With no level, the rules on each line are skipped, for a caller that only wants to observe the game.
    """
    was_collecting = gc.isenabled()
    gc.disable()  # a replay keeps nearly all that it makes, so looking for garbage only makes long games slower
    try:
        return _check(text, level, printed_costs() if costs is None else costs, observer)
    finally:
        if was_collecting:
            gc.enable()


def _check(text: str, level: str | None, costs: PrintedCosts, observer: Observer | None) -> list[Problem]:
    faults = SyntaxFaults()
    problems: list[Problem] = []
    for game_text in split_games(split_lines(text, faults), faults):
        tags, body = read_tags(game_text, faults), Body(game_text, faults)
        waived = read_waivers(tags, problems)
        before = len(problems)
        if not faults.any_within(game_text.first_line, game_text.first_line + len(game_text.tags)):
            _Replay(Game(tags, waived), level, costs, problems).run(body, game_text, observer)
        else:
            for _ in body:
                pass
        if faults.any_within(game_text.first_line, game_text.last_line):
            del problems[before:]
        if not limits.has_room(len(faults.by_line)):
            break
    return sorted([*faults.by_line.values(), *problems], key=lambda problem: (problem.line, problem.check or 20))


class _Replay:
    def __init__(self, game: Game, level: str | None, costs: PrintedCosts, problems: list[Problem]) -> None:
        self.game = game
        self.ledger = Ledger(game, costs)
        self.levels = LEVELS[: LEVELS.index(level) + 1] if level else ()
        self.problems = problems

    def run(self, body: Body, text: GameText, observer: Observer | None) -> None:
        game, ledger = self.game, self.ledger
        at_core, above_core = "core" in self.levels, "decision" in self.levels
        for line in body:
            numbered, decision_rules, change, notes, closes_windows = line.parsed.plan or plan_for(line.parsed)
            if closes_windows and ledger.windows:
                self._close_windows(line)
            if at_core:
                for test, rule in numbered:
                    if finding := test(game, line):
                        self._report(rule, finding, line.number)
                game.previous = line
                if line.children:
                    self._check_children(line)
            judged = above_core and not game.incomplete
            if judged and ledger.last_core_fault < line.number:
                for test, rule in decision_rules:
                    if finding := test(ledger, line):
                        self._report(rule, finding, line.number)
            if change:
                change(game, line)
            if judged:
                for note in notes:
                    note(ledger, line)
            if observer:
                observer(game, line)
        for number in body.unclosed_variations:
            self.problems.append(Problem(number, 17, "core", "variations-close", "the variation is never closed"))
        self.problems.extend(check_result(game, text))

    def _check_children(self, parent: Line[Any]) -> None:
        game = self.game
        for line in parent.children:
            for test, rule in (line.parsed.plan or plan_for(line.parsed)).numbered:
                if finding := test(game, line):
                    self._report(rule, finding, line.number)
            game.previous = line
            if line.children:
                self._check_children(line)

    def _close_windows(self, line: Line[Any]) -> None:
        ledger = self.ledger
        for window in ledger.close(line):
            for given, rules in _WINDOW_RULES:
                if given is None or getattr(window, given):
                    for test, rule in rules:
                        if finding := test(ledger, window):
                            self._report(rule, finding, window.line)

    def _report(self, rule: Rule, finding: str | tuple[int, str], line: int) -> None:
        if rule.level not in self.levels or (rule.needs_full_record and self.game.incomplete):
            return
        if rule.check:
            self.ledger.last_core_fault = line
        if limits.has_room(len(self.problems)):
            number, message = (line, finding) if isinstance(finding, str) else finding
            self.problems.append(Problem(number, rule.check, rule.level, rule.requirement, message))
