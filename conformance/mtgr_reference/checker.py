"""Runs the rules over a file: each statement is checked against the state before it, then applied."""

from collections.abc import Callable

from . import record as r
from .cards import CardFacts, card_facts
from .checks import check_line, check_whole_game
from .decisions import DecisionChecker
from .problems import LEVELS, Problem, in_order
from .state import GameState, apply, main_line
from .syntax import SyntaxFaults, read_games

Progress = Callable[[], None]


def check(
    text: str, level: str = "card", cards: CardFacts | None = None, progress: Progress | None = None
) -> list[Problem]:
    """The file's problems at `level` and below, by line and then check. Raises LimitError past a limit.

    `progress` is called about twice for each line: as it is read, and as it is checked.
    """
    faults = SyntaxFaults()
    problems: list[Problem] = []
    for game, is_well_formed in read_games(text, faults, progress):
        if is_well_formed:
            problems += check_game(game, level, cards, progress)
    return in_order([*faults.by_line.values(), *problems])


def check_game(
    game: r.Game, level: str = "card", cards: CardFacts | None = None, progress: Progress | None = None
) -> list[Problem]:
    """The problems of a game that was read with no syntax fault."""
    state = GameState(game)
    decisions = DecisionChecker(state, LEVELS[1 : LEVELS.index(level) + 1], cards or card_facts())
    problems: list[Problem] = []
    for line, entries in main_line(game):
        core_problems = check_line(state, line, entries)
        problems += core_problems
        decisions.check(line, has_core_fault=bool(core_problems))
        apply(state, line, entries)
        decisions.record(line)
        if progress:
            for _ in (line, *entries):
                progress()
    return in_order([*problems, *decisions.problems, *check_whole_game(game, state)])
