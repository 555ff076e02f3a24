"""Checks 2 and 16: a game's ending and its result agree."""

from collections.abc import Iterator

from .. import record as r
from ..exemptions import exemption
from ..problems import Problem
from ..state import GameState


@exemption
def stops_at_incomplete(final: GameState) -> bool:
    """A game whose last statement is `incomplete` needs no ending."""
    return final.previous is not None and isinstance(final.previous.statement, r.Incomplete)


def check_result(game: r.Game, final: GameState) -> Iterator[Problem]:
    tag = next(tag for tag in game.tags if tag.name == "Result")
    if game.result != tag.value:
        message = f"the result line is {game.result}, but the Result tag is {tag.value}"
        yield Problem(game.result_line, 2, "core", "result-line-matches-tag", message)
    if final.ending:
        implied = _implied_result(final.ending.statement, player1=final.player_names[0])
        if implied != tag.value:
            message = f"the Result tag is {tag.value}, but the ending on line {final.ending.number} means {implied}"
            yield Problem(tag.number, 16, "core", "result-follows-ending", message)
    elif not stops_at_incomplete(final):
        message = "the game has no concede, lose, win or game-draw line, and its last statement is not incomplete"
        yield Problem(game.result_line, 16, "core", "game-has-ending", message)


def _implied_result(ending: r.Ending, player1: str) -> r.Result:
    if isinstance(ending, r.GameDraw):
        return "1/2-1/2"
    return "1-0" if (ending.player == player1) == isinstance(ending, r.Win) else "0-1"
