"""For each item, a play whose record would show it, and the waivers that account for its absence."""

from typing import NamedTuple


class Play(NamedTuple):
    text: str  # follows "record"
    waived_by: tuple[str, ...] = ()  # families in Omits or Partial


_MANA, _COSTS, _PRIORITY = ("mana",), ("costs",), ("priority",)

PLAYS = {
    "0006.1": Play("a land being tapped for mana, as an ability of kind mana", _MANA),
    "0006.2": Play("a land being tapped for mana, with the tap `by cost:` its ability", _MANA),
    "0006.3": Play("a land being tapped for mana, with an `add` line that names its cause", _MANA),
    "0006.4": Play("a spell being paid for, with a `pay` line `by cost:` the spell", _MANA),
    "0006.5": Play("Talisman of Impulse or Karplusan Forest being tapped for coloured mana", _MANA),
    "0006.6": Play("a land being tapped for mana that is left unspent as the step ends", _MANA),
    "0006.7": Play("Eldrazi Temple being tapped for {C}{C}, with the restriction's text and not `?`", _MANA),
    "0033.1": Play("Kitchen Finks or Dismember being cast", _COSTS),
    "0033.2": Play("Dismember being cast against Thalia, Guardian of Thraben", _COSTS),
    "0033.3": Play("Dismember or Gitaxian Probe being paid for with life", _COSTS),
    "0033.4": Play("a player getting priority with Dismember on the stack", _COSTS + _PRIORITY),
    "0033.5": Play("Kitchen Finks or Dismember being cast while nothing changes its cost", _COSTS),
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
