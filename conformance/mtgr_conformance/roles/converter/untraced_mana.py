"""Mana that comes from nowhere. One `add` may be `by ?`, but a game of them is what decision 0006 rejects."""

from collections import Counter
from typing import Any

from mtgr_reference import GameState
from mtgr_reference import record as r

REQUIREMENT = "add-cause"
MESSAGE = (
    "most mana is added `by ?`, with no mana abilities; a converter that cannot tell the sources of mana must "
    'waive it, with [Omits "mana"] or [Partial "mana"]'
)
_FEWEST_LINES = 3  # with fewer, it may be chance


def mana_counts(state: GameState, line: r.Line[Any]) -> dict[str, int]:
    """What one line adds to the counts that the functions below take."""
    statement = line.statement
    if state.in_gap or "mana" in state.waived:
        return {}
    if isinstance(statement, r.Add):
        is_untraced = isinstance(line.cause, r.UnknownCause)
        return {"untraced": len(statement.mana), "lines": 1} if is_untraced else {"traced": len(statement.mana)}
    if isinstance(statement, r.LoseMana):
        return {"lost": len(statement.mana)}
    return {"abilities": 1} if isinstance(statement, r.NewAbility) and statement.kind == "mana" else {}


def is_mostly_untraced(counts: Counter[str]) -> bool:
    """Mana that outlasts its step may be lost and then added again `by ?`, so as much as was lost does not count."""
    return counts["untraced"] - counts["lost"] > counts["traced"] and counts["lines"] > counts["abilities"]


def is_a_habit(counts: Counter[str]) -> bool:
    return counts["lines"] >= _FEWEST_LINES and is_mostly_untraced(counts)
