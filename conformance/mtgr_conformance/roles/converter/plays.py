"""For each item, a play whose record would show it, and the waivers that account for its absence."""

from mtgr_reference import ITEMS
from mtgr_reference import Item as Play

__all__ = ["PLAYS", "Play"]

_MANA, _PRIORITY = ("mana",), ("priority",)

PLAYS = {
    **ITEMS,  # of the decisions, which say this beside their rules
    "format.1": Play("any game"),
    "format.2": Play("any game"),
    "format.3": Play("any card being drawn"),
    "format.4": Play("a named card being played"),
    "format.5": Play("a card being drawn, with a cause other than `?`"),
    "format.6": Play("a player getting priority with a spell on the stack", _PRIORITY),
    "format.7": Play("a whole turn, from one keyframe to the next with no `incomplete` line"),
    "format.8": Play("a spell resolving"),
    "format.9": Play("a land being played"),
    "format.10": Play("a player losing life"),
    "format.11": Play("a spell being paid for", _MANA),
    "format.12": Play("a land being tapped"),
    "format.13": Play("a scry that leaves a known card on top, and then its draw", ("library",)),
    "format.14": Play("a player getting priority with a spell on the stack", _PRIORITY),
    "format.15": Play("a card that was hidden, such as a face-down one, being identified"),
    "format.16": Play("a game to its end, such as a concession"),
    "format.17": Play("an annotated game with a variation; a client's log has none"),
    "format.18": Play("a permanent entering the battlefield, with types other than `?`"),
    "format.19": Play("Teferi, Hero of Dominaria putting a permanent into a library third from the top"),
}
