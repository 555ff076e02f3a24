"""Runs the rules over a file: each statement is checked against the state before it, then applied."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from . import record as r
from .cards import CardFacts, card_facts
from .checks import VariationCheck, check_line, check_result
from .decisions.checking import DecisionChecker
from .problems import LEVELS, Problem, in_order
from .state import GameState, apply
from .state.replay import main_line_of
from .syntax import SyntaxFaults, read_games

# Sees each main-line statement, with any entries under it, just after it is applied. Each game has a new state.
Observer = Callable[[GameState, r.Line[Any], Sequence[r.Line[Any]]], None]


@dataclass
class Examination:
    problems: list[Problem] = field(default_factory=list)
    unknown_cards: dict[str, int] = field(default_factory=dict)  # that made a rule give way, each with its line
    casts: int = 0
    judged_casts: int = 0  # those for which a missing payment would be a fault

    def add(self, other: "Examination") -> None:
        self.problems += other.problems
        for name, line in other.unknown_cards.items():
            self.unknown_cards.setdefault(name, line)
        self.casts += other.casts
        self.judged_casts += other.judged_casts


def check(text: str, level: str = "card", cards: CardFacts | None = None) -> list[Problem]:
    """The file's problems at `level` and below, by line and then check. Raises LimitError past a limit."""
    return examine(text, level, cards).problems


def check_game(game: r.Game, level: str = "card", cards: CardFacts | None = None) -> list[Problem]:
    """The same, for a game that was read with no syntax fault."""
    return in_order(_examine_game(game, game.body, level, cards or card_facts(), None).problems)


def examine(
    text: str, level: str = "card", cards: CardFacts | None = None, observer: Observer | None = None
) -> Examination:
    """`check`, and how far the card facts went. A game with a syntax fault gets no further checks."""
    faults, cards, total = SyntaxFaults(), cards or card_facts(), Examination()
    for game in read_games(text, faults):
        if game.has_syntax_fault():  # among its tags or characters
            game.read_whole()
            continue
        examination = _examine_game(game.without_body, game.body, level, cards, observer)
        if not game.has_syntax_fault():
            total.add(examination)
    total.problems = in_order([*faults.by_line.values(), *total.problems])
    return total


def _examine_game(
    game: r.Game, body: Iterable[r.BodyLine], level: str, cards: CardFacts, observer: Observer | None
) -> Examination:
    state, variations = GameState(game), VariationCheck()
    levels_above_core = LEVELS[1 : LEVELS.index(level) + 1]
    decisions = DecisionChecker(state, levels_above_core, cards) if levels_above_core else None
    found = Examination(list(state.waiver_problems))
    for line, entries in main_line_of(variations.watch(body)):
        problems = check_line(state, line, entries)
        if decisions:
            decisions.check(line, has_core_fault=bool(problems))
        apply(state, line, entries)
        if decisions:
            decisions.record(line, entries)
        if observer:
            observer(state, line, entries)
        found.problems += problems
        found.casts += isinstance(line.statement, r.Cast)
    found.problems += [*variations.problems, *check_result(game, state)]
    if decisions:
        found.add(Examination(decisions.problems, decisions.explanations.unknown_cards, 0, decisions.judged_casts))
    return found
