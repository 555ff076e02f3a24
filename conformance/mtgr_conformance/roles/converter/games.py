"""Reads one file with the reference, and notes on the way what each of its games shows."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import mtgr_reference
from mtgr_reference import CardFacts, GameState, Problem, Unjudged, item_of_unreadable
from mtgr_reference import record as r

from ...corpus.catalogue import FORMAT
from .check_evidence import CheckEvidence
from .untraced_mana import mana_counts

# A game that breaches one of these gets no further checks.
_SYNTAX = frozenset({
    "utf8-encoding", "line-endings", "nfc-text", "no-control-characters", "file-layout", "tag-syntax", "tag-order",
    "tag-values", "statement-syntax", "nesting", "variation-syntax",
})  # fmt: skip

_RESULT_OR_VARIATION = re.compile(r"\n(?:(1-0|0-1|1/2-1/2|\*)\r?|- +\()$", re.MULTILINE)
_LINES_BETWEEN_REPORTS = 2000


class Game:
    def __init__(self, state: GameState, first_line: int) -> None:
        self.state, self.first_line = state, first_line
        self.checks = CheckEvidence(state)
        self.mana: Counter[str] = Counter()  # as in `untraced_mana`
        self.first_untraced = 0  # a line
        self.lines = self.unknown_causes = self.lines_in_gaps = self.unknown_causes_in_gaps = self.variations = 0

    def see(self, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> None:
        self.checks.see(line)
        if counts := mana_counts(self.state, line):
            self.mana.update(counts)
            if "untraced" in counts and not self.first_untraced:
                self.first_untraced = line.number
        self.lines += 1 + len(entries)
        has_unknown_cause = isinstance(line.cause, r.UnknownCause)
        self.unknown_causes += has_unknown_cause
        if self.state.in_gap and not isinstance(line.statement, r.Incomplete):
            self.lines_in_gaps += 1 + len(entries)
            self.unknown_causes_in_gaps += has_unknown_cause

    def checks_shown(self) -> Counter[str]:
        checks = self.checks.shown + Counter({1: 1, 2: 1, 17: self.variations})
        return Counter({f"{FORMAT}.{check}": count for check, count in checks.items()})


class Breach(NamedTuple):
    problem: Problem
    text: str  # of its line
    about: Sequence[str]  # the items of decisions that the line records

    @property
    def stops_its_game(self) -> bool:
        return self.problem.requirement in _SYNTAX


class Reading(NamedTuple):
    breaches: list[Breach]
    games: list[Game]  # those that were checked: the others have a syntax fault
    game_count: int
    shown: Counter[str]
    counts: Counter[str]  # of casts and mana abilities
    unjudged: list[Unjudged]  # with no player's name


def read_file(data: bytes, level: str, cards: CardFacts, on_line: Callable[[int], None]) -> Reading:
    """`on_line` is given a line's number now and then. Raises LimitError past a limit."""
    games: list[Game] = []

    def observer(state: GameState, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> None:
        if not games or games[-1].state is not state:
            games.append(Game(state, line.number))
        games[-1].see(line, entries)
        if not line.number % _LINES_BETWEEN_REPORTS:
            on_line(line.number)

    text = mtgr_reference.decode(data)
    found = mtgr_reference.examine(text, level, cards, observer, evidence=True)
    last_lines, variations = _outline(text)
    unread = {_game_at(problem.line, last_lines) for problem in found.problems if problem.requirement in _SYNTAX}
    if last_lines and text.rstrip().count("\n") + 1 == last_lines[-1]:
        unread.discard(len(last_lines))  # empty lines after the last game are no game
    checked = {_game_at(game.first_line, last_lines): game for game in games}
    checked = {index: game for index, game in checked.items() if index not in unread}

    shown = found.shown
    for index, game in checked.items():
        game.variations = variations[index]
        shown += game.checks_shown()

    lines = text.split("\n") if found.problems else []
    breaches = []
    for problem in found.problems:
        line, about = lines[problem.line - 1], found.about.get(problem.line, [])
        if problem.requirement == "statement-syntax":
            about = list(filter(None, [item_of_unreadable(line)]))
        breaches.append(Breach(problem, line, about))
    players = {name.casefold() for game in games for name in game.state.player_names}
    unjudged = [
        each._replace(card=None) if each.card and _is_personal(each.card, players, cards) else each
        for each in found.unjudged
    ]
    game_count = len(checked.keys() | unread)
    return Reading(breaches, list(checked.values()), game_count, shown, found.counts, unjudged)


def _is_personal(name: str, players: Collection[str], cards: CardFacts) -> bool:
    """A token may be named after a player."""
    return not cards.get(name) and any(player in name.casefold() for player in players)


def _outline(text: str) -> tuple[list[int], Counter[int]]:
    """Each game's result line, and its number of variations. The reference shows an observer neither."""
    last_lines: list[int] = []
    variations: Counter[int] = Counter()
    number, position = 1, 0
    for match in _RESULT_OR_VARIATION.finditer(text):
        number, position = number + text.count("\n", position, match.end()), match.end()
        if match[1]:
            last_lines.append(number)
        else:
            variations[len(last_lines)] += 1
    return last_lines, variations


def _game_at(line: int, last_lines: list[int]) -> int:
    return bisect_left(last_lines, line)
