"""Where the numbered checks are registered, and the exemptions that several of them share."""

from ..rules import RuleSet
from ..state import GameState

LINE_RULES = RuleSet()  # each takes the state and a line
ENTRY_RULES = RuleSet()  # each takes the state, a `keyframe` or `priority` line, and the lines under it


def in_gap(state: GameState, *_: object) -> bool:
    """Events may be missing from an `incomplete` line through the next keyframe."""
    return state.in_gap


def mana_is_waived(state: GameState, *_: object) -> bool:
    """The source does not record all mana."""
    return "mana" in state.waived


def library_is_waived(state: GameState, *_: object) -> bool:
    """The source does not record all that happens in libraries."""
    return "library" in state.waived
