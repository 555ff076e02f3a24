"""Runs the rules over a file, in one pass: each statement is checked against the state before it, then applied."""

from collections.abc import Callable
from typing import Any

from . import checks, decisions, limits  # noqa: F401 (decisions is imported to register its rules)
from .cards import PrintedCosts, printed_costs
from .decisions.ledger import CLOSES_WINDOWS, CUTS_WINDOWS_SHORT, Ledger
from .problems import LEVELS, Problem, SyntaxFaults
from .rules import DECISION_LINES, DECISION_WINDOWS, NUMBERED, Finding, Rule
from .state.changes import apply
from .state.game import Game
from .syntax.body import Body
from .syntax.characters import split_lines
from .syntax.layout import GameText, split_games
from .syntax.statements import Line
from .syntax.tags import read_tags, read_waivers

Observer = Callable[[Game, Line[Any]], None]  # sees each main-line statement just after it is applied


def check(
    text: str, level: str = "card", costs: PrintedCosts | None = None, observer: Observer | None = None
) -> list[Problem]:
    """The file's problems at `level` and below, by line and then check. Raises only LimitError."""
    faults = SyntaxFaults()
    problems: list[Problem] = []
    for game_text in split_games(split_lines(text, faults), faults):
        tags, body = read_tags(game_text, faults), Body(game_text, faults)
        waived = read_waivers(tags, problems)
        before = len(problems)
        if not faults.any_within(game_text.first_line, game_text.first_line + len(game_text.tags)):
            _Replay(Game(tags, waived), level, costs or printed_costs(), problems).run(body, game_text, observer)
        else:
            for _ in body:
                pass
        if faults.any_within(game_text.first_line, game_text.last_line):
            del problems[before:]
        if not limits.has_room(len(faults.by_line)):
            break
    return sorted([*faults.by_line.values(), *problems], key=lambda problem: (problem.line, problem.check or 20))


class _Replay:
    def __init__(self, game: Game, level: str, costs: PrintedCosts, problems: list[Problem]) -> None:
        self.game = game
        self.ledger = Ledger(game, costs)
        self.levels = LEVELS[: LEVELS.index(level) + 1]
        self.problems = problems

    def run(self, body: Body, text: GameText, observer: Observer | None) -> None:
        game, ledger, above_core = self.game, self.ledger, "decision" in self.levels
        for line in body:
            if above_core and ledger.windows:
                kind = type(line.statement)
                if kind in CLOSES_WINDOWS or kind in CUTS_WINDOWS_SHORT:
                    self._close_windows(cut_short=kind in CUTS_WINDOWS_SHORT)
            self._check_numbered(line)
            judged = above_core and not game.incomplete
            if judged and ledger.last_core_fault < line.number:
                for rule in DECISION_LINES.about(type(line.statement)):
                    if finding := rule.test(ledger, line):
                        self._report(rule, finding, line.number)
            apply(game, line)
            if judged:
                ledger.note(line)
            if observer:
                observer(game, line)
        for number in body.unclosed_variations:
            self.problems.append(Problem(number, 17, "core", "variations-close", "the variation is never closed"))
        self.problems.extend(checks.sequence.check_result(game, text))

    def _check_numbered(self, line: Line[Any]) -> None:
        game = self.game
        for rule in NUMBERED.about(type(line.statement)):
            if (finding := rule.test(game, line)) and not (game.incomplete and rule.needs_full_record):
                self._report(rule, finding, line.number)
                self.ledger.last_core_fault = line.number
        game.previous = line
        for child in line.children:
            self._check_numbered(child)

    def _close_windows(self, cut_short: bool) -> None:
        ledger = self.ledger
        for window in ledger.close(cut_short):
            for rule in DECISION_WINDOWS.rules:
                if finding := rule.test(ledger, window):
                    self._report(rule, finding, window.line)

    def _report(self, rule: Rule, finding: Finding, line: int) -> None:
        if finding and rule.level in self.levels and limits.has_room(len(self.problems)):
            number, message = (line, finding) if isinstance(finding, str) else finding
            self.problems.append(Problem(number, rule.check, rule.level, rule.requirement, message))
