"""Why a cast's payment, or the mana that an ability added, could not be judged."""

from typing import Literal, NamedTuple

Why = Literal[
    "waived", "gap", "core-fault", "cut-short", "taken-back", "replacement", "unknown-cause", "same-source",
    "after-gap", "unknown-card", "unnamed-object", "other-card", "own-cost", "cast-by-effect", "cast-from-elsewhere",
    "unknown-ability", "unknown-wording",
]  # fmt: skip

REASONS: dict[Why, str] = {
    "waived": "the game's Omits or Partial tag waives what it needs",
    "gap": "it is in a gap in the record",
    "core-fault": "a numbered check fails on one of its lines",
    "cut-short": "the record or the game stops before play goes on",
    "taken-back": "it was taken back",
    "replacement": "an event beside it was replaced",
    "unknown-cause": "a line beside it has ? or a wrong cause, and may be its own",
    "same-source": "another ability of its source added mana too",
    "after-gap": "a gap earlier in the turn may hide an effect",
    "unknown-card": "the card facts lack a card, or a face of one",
    "unnamed-object": "an object with no name could be any card",
    "other-card": "a card in the game could change it",
    "own-cost": "the card's own text lets it cost nothing, or an amount that the record does not show",
    "cast-by-effect": "an effect had it cast",
    "cast-from-elsewhere": "the record does not show what let it be cast from that zone",
    "unknown-ability": "neither the text nor the card facts say what the ability is",
    "unknown-wording": "its wording is not understood",
}


class Reason(NamedTuple):
    why: Why
    card: str | None = None  # the one behind it


class Unjudged(NamedTuple):
    line: int
    what: Literal["cast", "mana ability"]
    why: Why
    card: str | None
