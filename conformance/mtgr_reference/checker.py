"""Runs the rules over a file: each statement is checked against the state before it, then applied."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from . import record as r
from .cards import CardFacts, card_facts
from .checks import VariationCheck, check_line, check_result
from .decisions.checking import DecisionChecker
from .decisions.unjudged import Unjudged
from .problems import LEVELS, Problem, in_order
from .state import GameState, apply
from .state.replay import main_line_of
from .syntax import SyntaxFaults, read_games

# Sees each main-line statement, with any entries under it, just after it is applied. Each game has a new state.
Observer = Callable[[GameState, r.Line[Any], Sequence[r.Line[Any]]], None]


@dataclass
class Examination:
    problems: list[Problem] = field(default_factory=list)
    # At level `card`: how many casts and mana abilities there are, and those that could not be judged
    counts: Counter[str] = field(default_factory=Counter)
    unjudged: list[Unjudged] = field(default_factory=list)
    # With `evidence`, as in `decisions.evidence`
    shown: Counter[str] = field(default_factory=Counter)
    about: dict[int, list[str]] = field(default_factory=dict)

    def add(self, other: "Examination") -> None:
        self.problems += other.problems
        self.counts += other.counts
        self.unjudged += other.unjudged
        self.shown += other.shown
        self.about |= other.about


def check(text: str, level: str = "card", cards: CardFacts | None = None) -> list[Problem]:
    """The file's problems at `level` and below, by line and then check. Raises LimitError past a limit."""
    return examine(text, level, cards, reasons=False).problems


def check_game(game: r.Game, level: str = "card", cards: CardFacts | None = None) -> list[Problem]:
    """The same, for a game that was read with no syntax fault."""
    return in_order(_examine_game(game, game.body, level, cards or card_facts(), reasons=False).problems)


def examine(
    text: str,
    level: str = "card",
    cards: CardFacts | None = None,
    observer: Observer | None = None,
    evidence: bool = False,
    reasons: bool = True,
) -> Examination:
    """`check`, and with `reasons` what could not be judged. A game with a syntax fault gets no further checks."""
    faults, cards, total = SyntaxFaults(), cards or card_facts(), Examination()
    for game in read_games(text, faults):
        if game.has_syntax_fault():  # among its tags or characters
            game.read_whole()
            continue
        examination = _examine_game(game.without_body, game.body, level, cards, observer, evidence, reasons)
        if not game.has_syntax_fault():
            total.add(examination)
    total.problems = in_order([*faults.by_line.values(), *total.problems])
    return total


def _examine_game(
    game: r.Game,
    body: Iterable[r.BodyLine],
    level: str,
    cards: CardFacts,
    observer: Observer | None = None,
    evidence: bool = False,
    reasons: bool = True,
) -> Examination:
    state, variations = GameState(game), VariationCheck()
    decisions = DecisionChecker(state, cards, evidence, reasons) if evidence or level != "core" else None
    found = Examination(list(state.waiver_problems))
    for line, entries in main_line_of(variations.watch(body)):
        problems = check_line(state, line, entries)
        if decisions:
            decisions.check(line, has_core_fault=bool(problems))
        apply(state, line, entries)
        if decisions:
            decisions.record(line, entries, problems)
        if observer:
            observer(state, line, entries)
        found.problems += problems
    found.problems += [*variations.problems, *check_result(game, state)]
    if decisions:
        found.problems += [each for each in decisions.problems if LEVELS.index(each.level) <= LEVELS.index(level)]
        if level == "card":
            found.counts, found.unjudged = decisions.counts, sorted(decisions.unjudged.values())
        if decisions.evidence:
            found.shown, found.about = decisions.evidence.shown, decisions.evidence.about
    return found
