"""The exemptions that hold for every requirement above core. A rule gets them by the kind of fault that it returns."""

from typing import Any

from .. import record as r
from ..exemptions import exemption
from ..rules import Fault
from ..state import GameState
from .decision import DecisionState
from .unjudged import Reason
from .windows import Window


class WrongCause(Fault):
    """A line has a cause that it may not have."""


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
def is_cut_short(window: Window) -> bool:
    """No line is required in a window that the game's end or an `incomplete` line cuts short."""
    return isinstance(window.closer, r.Ending | r.Incomplete)


@exemption
def has_replacement(window: Window) -> bool:
    """With a `replacement` in the window, the record has explained what is missing or different."""
    return window.has_replacement


@exemption
def was_taken_back(window: Window) -> bool:
    """No line is required of a spell or ability that is taken back within its window."""
    if window.kind == "mana ability":
        is_untapped = window.source.zone == r.BATTLEFIELD and not window.source.tapped
        return is_untapped and window.paid(("tap source", window.source.id)) > 0 and not window.effects_of(r.Add)
    return window.item.zone != r.STACK if window.kind == "spell" else window.kind != "resolution" and window.item.ended


def why_lines_may_be_missing(window: Window) -> Reason | None:
    if is_cut_short(window):
        return Reason("cut-short")
    if has_replacement(window):
        return Reason("replacement")
    return Reason("taken-back") if was_taken_back(window) else None


def is_excused_line(fault: Fault, line: r.Line[Any]) -> bool:
    return isinstance(fault, WrongCause) and cause_is_unknown(line)


def is_excused_window(fault: Fault, window: Window) -> bool:
    return isinstance(fault, MissingLine) and why_lines_may_be_missing(window) is not None


@exemption
def mana_is_waived(state: DecisionState, *_: object) -> bool:
    """The source does not record all mana."""
    return "mana" in state.game.waived


@exemption
def costs_are_waived(state: DecisionState, *_: object) -> bool:
    """The source does not record all costs and choices of cost."""
    return "costs" in state.game.waived
