"""The exemptions that hold for every requirement above core. A rule gets them by the kind of fault that it returns."""

from typing import Any

from .. import record as r
from ..exemptions import exemption
from ..rules import Fault
from ..state import GameState
from .windows import Window


class WrongCause(Fault):
    """The line in hand has a cause that it may not have."""


class OtherAbility(Fault):
    """A window has a line that shows it to be of another ability than the one that it is compared with."""


class MissingLine(Fault):
    """A window lacks a line."""


@exemption
def is_in_gap(game: GameState) -> bool:
    """Nothing above core is judged from an `incomplete` line to the next keyframe."""
    return game.in_gap


@exemption
def cause_is_unknown(line: r.Line[Any]) -> bool:
    """`by ?` may be any cause."""
    return isinstance(line.cause, r.UnknownCause)


@exemption
def game_ends_in_window(window: Window) -> bool:
    """No line is required in a window that the game's end cuts short."""
    return isinstance(window.closer, r.Ending)


@exemption
def gap_begins_in_window(window: Window) -> bool:
    """No line is required in a window that an `incomplete` line cuts short."""
    return isinstance(window.closer, r.Incomplete)


@exemption
def window_has_replacement(window: Window) -> bool:
    """No line is required in a window where some event was replaced."""
    return window.has_replacement


@exemption
def was_taken_back(window: Window) -> bool:
    """No line is required of a spell or ability that is taken back within its window."""
    item = window.item
    return item.kind != "mana" and (item.zone != r.STACK if window.kind == "spell" else item.ended)


def is_excused_line(fault: Fault, line: r.Line[Any]) -> bool:
    return isinstance(fault, WrongCause) and cause_is_unknown(line)


def is_excused_window(fault: Fault, window: Window) -> bool:
    reasons = (game_ends_in_window, gap_begins_in_window, window_has_replacement, was_taken_back)
    return isinstance(fault, MissingLine) and any(applies(window) for applies in reasons)
