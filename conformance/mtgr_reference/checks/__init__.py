"""The 19 numbered checks (section 14). Importing a module registers its rules."""

from collections.abc import Sequence
from typing import Any

from .. import record as r
from ..problems import Problem
from ..state import GameState
from . import events, keyframes, references, sequence, snapshots  # noqa: F401
from .registry import ENTRY_RULES, LINE_RULES
from .result import check_result
from .variations import VariationCheck

__all__ = ["VariationCheck", "check_line", "check_result"]


def check_line(state: GameState, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> list[Problem]:
    """Checks a main-line statement, and any entries under it, against the state before it."""
    problems = []
    for each in (line, *entries):
        state.in_entries = each is not line
        for rule in LINE_RULES.by_statement[type(each.statement)]:
            if (fault := rule.find(state, each)) and not rule.is_excused(state, each):
                problems.append(rule.problem(fault, each.number))
        state.previous = each
    for rule in ENTRY_RULES.by_statement[type(line.statement)]:
        if (fault := rule.find(state, line, entries)) and not rule.is_excused(state, line, entries):
            problems.append(rule.problem(fault, line.number))
    return problems
