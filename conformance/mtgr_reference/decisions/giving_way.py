"""Exemptions that several rules on windows share: waivers, and what could explain a fault."""

from ..exemptions import exemption
from .decision import DecisionState
from .windows import Window


def mana_is_waived(state: DecisionState, window: Window) -> bool:
    """The source does not record all mana."""
    return "mana" in state.game.waived


def costs_are_waived(state: DecisionState, window: Window) -> bool:
    """The source does not record all costs and choices of cost."""
    return "costs" in state.game.waived


def damage_is_waived(state: DecisionState, window: Window) -> bool:
    """The source does not record all damage."""
    return "damage" in state.game.waived


@exemption
def has_replacement(state: DecisionState, window: Window) -> bool:
    """With a `replacement` in the window, the record has explained itself."""
    return window.has_replacement


def production_could_differ(state: DecisionState, window: object) -> bool:
    """The game holds a card that could change what a mana ability adds, or give its source another one."""
    return state.explanations.gives_way("production")


def mana_could_be_spent_as_other(state: DecisionState, window: Window) -> bool:
    """The game holds a card that could let mana be spent as another type."""
    return state.explanations.gives_way("spending")


def damage_could_differ(state: DecisionState, window: Window) -> bool:
    """The game holds a card that could change damage, the life that it costs, or a gain of life."""
    return state.explanations.gives_way("damage")


def costs_could_differ(state: DecisionState, window: Window) -> bool:
    """With no `cost` line, the game holds a card that could change, replace or help to pay the cost."""
    return not window.cost_lines and state.explanations.gives_way("costs", window.line if window.card else None)


def damage_could_be_prevented(state: DecisionState, window: Window) -> bool:
    """The game holds a card that is known to change or prevent damage."""
    return state.explanations.holds_marked_card("damage")


def keyword_cost_could_differ(state: DecisionState, window: Window) -> bool:
    """A held card is known to change costs, and may have given the source a keyword such as equip for another cost."""
    return window.ability.is_keyword and not window.cost_lines and state.explanations.holds_marked_card("costs")


def is_commander(window: Window) -> bool:
    return window.kind == "spell" and window.opener.statement.from_.name == "command"


def may_cost_otherwise(state: DecisionState, window: Window) -> bool:
    """A card with convoke, evoke or the like may be paid less than its printed cost, or in other types."""
    return has_own_cost(state, window) and not (window.card and window.card.costs_at_least_printed)


def has_own_cost(state: DecisionState, window: Window) -> bool:
    """With no `cost` line, the card itself may be cast for something other than its printed cost."""
    return not window.cost_lines and window.card is not None and "own-cost" in window.card.explains
