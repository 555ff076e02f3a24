"""Checks 1, 2 and 16: the order of a game, and how it ends."""

from collections.abc import Iterator
from typing import Any

from ..problems import Problem
from ..rules import NUMBERED, Finding
from ..state.game import Game
from ..syntax import statements as s
from ..syntax.layout import GameText
from ..syntax.statements import Line


def _milliseconds(time: str) -> int:
    minutes, _, rest = time.partition(":")
    seconds, _, fraction = rest.partition(".")
    return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))


@NUMBERED.rule("time-order", check=1)
def time_order(game: Game, line: Line[Any]) -> Finding:
    before = game.previous
    if not before or (before.time <= line.time and before.time.find(":") <= line.time.find(":")):
        return None  # nearly every line is settled by comparing the text
    if _milliseconds(line.time) < _milliseconds(before.time):
        return f"the time is {line.time}, but it was already {before.time} on line {before.number}"
    return None


@NUMBERED.rule("section-order", s.Deck, s.Pregame, s.Turn, check=1)
def section_order(game: Game, line: Line[Any]) -> Finding:
    expected = {0: s.Deck, 1: s.Pregame}.get(game.sections, s.Turn)
    if type(line.statement) is not expected:
        return f"expected a {expected.__name__.lower()} line: the top level is deck, then pregame, then turns"
    return None


@NUMBERED.rule("turn-numbers", s.Turn, check=1)
def turn_numbers(game: Game, line: Line[s.Turn]) -> Finding:
    number = line.statement.number
    if number <= game.turn or (number > game.turn + 1 and not game.may_skip_turns):
        return f"expected turn {game.turn + 1}, but this is turn {number}"
    return None


@NUMBERED.rule("nothing-after-ending", check=16)
def nothing_after_ending(game: Game, line: Line[Any]) -> Finding:
    if game.ending and not isinstance(line.statement, s.Extension):
        return f"the game ended on line {game.ending.number}, so only extensions may follow"
    return None


def check_result(game: Game, text: GameText) -> Iterator[Problem]:
    tag = game.tags["Result"]
    if text.result != tag.value:
        message = f"the result line is {text.result}, but the Result tag is {tag.value}"
        yield Problem(text.last_line, 2, "core", "result-line-matches-tag", message)
    if game.ending:
        implied = _implied_result(game, game.ending.statement)
        if implied != tag.value:
            message = f"the Result tag is {tag.value}, but the ending on line {game.ending.number} means {implied}"
            yield Problem(tag.line, 16, "core", "result-follows-ending", message)
    elif game.previous and not isinstance(game.previous.statement, s.Incomplete):
        message = "the game has no concede, lose, win or game-draw line, and its last statement is not incomplete"
        yield Problem(text.last_line, 16, "core", "game-has-ending", message)


def _implied_result(game: Game, ending: s.Ending) -> str:
    if ending.player is None:
        return "1/2-1/2"
    return "1-0" if (ending.player == game.player_names[0]) == ending.wins else "0-1"
