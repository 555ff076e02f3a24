"""Runs the rules over a file: each statement is checked against the state before it, then applied."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from . import record as r
from .cards import CardFacts, card_facts
from .checks import VariationCheck, check_line, check_result
from .decisions import DecisionChecker
from .problems import LEVELS, Problem, in_order
from .state import GameState, apply
from .state.replay import main_line_of
from .syntax import SyntaxFaults, read_games

Progress = Callable[[int], None]  # is given the number of each line as it is checked


def check(
    text: str, level: str = "card", cards: CardFacts | None = None, progress: Progress | None = None
) -> list[Problem]:
    """The file's problems at `level` and below, by line and then check. Raises LimitError past a limit.

    A game with a syntax fault gets no further checks.
    """
    faults = SyntaxFaults()
    problems: list[Problem] = []
    for game in read_games(text, faults):
        found = []
        if not game.has_syntax_fault():
            found = _check(game.without_body, _until_syntax_fault(game.body, faults), level, cards, progress)
        for _ in game.body:  # the rest may hold more syntax faults
            pass
        if not game.has_syntax_fault():
            problems += found
    return in_order([*faults.by_line.values(), *problems])


def check_game(game: r.Game, level: str = "card", cards: CardFacts | None = None) -> list[Problem]:
    """The problems of a game that was read with no syntax fault."""
    return in_order(_check(game, game.body, level, cards, None))


def _until_syntax_fault(body: Iterable[r.BodyLine], faults: SyntaxFaults) -> Iterable[r.BodyLine]:
    known = len(faults.by_line)
    return takewhile(lambda _: len(faults.by_line) == known, body)


def _check(
    game: r.Game, body: Iterable[r.BodyLine], level: str, cards: CardFacts | None, progress: Progress | None
) -> list[Problem]:
    state, variations = GameState(game), VariationCheck()
    decisions = DecisionChecker(state, LEVELS[1 : LEVELS.index(level) + 1], cards or card_facts())
    problems = list(state.waiver_problems)
    for line, entries in main_line_of(variations.watch(body)):
        core_problems = check_line(state, line, entries)
        problems += core_problems
        decisions.check(line, has_core_fault=bool(core_problems))
        apply(state, line, entries)
        decisions.record(line)
        if progress:
            progress(line.number)
    return [*problems, *decisions.problems, *variations.problems, *check_result(game, state)]
