"""Checks 1 and 16: the order of a game's lines."""

from typing import Any

from .. import record as r
from .. import spelling
from ..rules import Fault
from ..state import GameState
from .registry import LINE_RULES

rule = LINE_RULES.rule


@rule("time-order", check=1)
def time_order(state: GameState, line: r.Line[Any]) -> Fault | None:
    before = state.previous
    if before and before.time is not None and line.time is not None and line.time < before.time:
        now, earlier = spelling.time(line.time), spelling.time(before.time)
        return Fault(f"the time is {now}, but it was already {earlier} on line {before.number}")
    return None


@rule("section-order", r.Deck, r.Pregame, r.Turn, check=1)
def section_order(state: GameState, line: r.Line[Any]) -> Fault | None:
    expected = {0: r.Deck, 1: r.Pregame}.get(state.sections, r.Turn)
    if not isinstance(line.statement, expected):
        return Fault(f"expected a {expected.__name__.lower()} line: the top level is deck, then pregame, then turns")
    return None


def skips_turns_after_gap(state: GameState, line: r.Line[r.Turn]) -> bool:
    """After an `incomplete` line, the next turn may have any greater number."""
    return state.had_gap_this_turn and line.statement.number > state.turn


@rule("turn-numbers", r.Turn, check=1, unless=[skips_turns_after_gap])
def turn_numbers(state: GameState, line: r.Line[r.Turn]) -> Fault | None:
    number = line.statement.number
    return None if number == state.turn + 1 else Fault(f"expected turn {state.turn + 1}, but this is turn {number}")


def is_extension(state: GameState, line: r.Line[Any]) -> bool:
    """An extension may follow the game's ending."""
    return isinstance(line.statement, r.Extension)


@rule("nothing-after-ending", check=16, unless=[is_extension])
def nothing_after_ending(state: GameState, line: r.Line[Any]) -> Fault | None:
    if state.ending:
        return Fault(f"the game ended on line {state.ending.number}, so only extensions may follow")
    return None
