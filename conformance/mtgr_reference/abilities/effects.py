"""An ability's effect: the mana that it adds, and what else it does that a record must show."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .outputs import ANY_COLORS, NOTHING, Output, read_outputs

Player = Literal["you", "opponent", "each", "either"]

DELAYED_TRIGGER = "When you next "

_ADDS_MANA = re.compile(r"(?<!would )\b[Aa]dds? (?:[^.]{0,60}\bmana\b|[^.]{0,30}\{[WUBRGC0-9])")
_ADD = re.compile(
    r"(?:(?P<condition>If .*|For each .*|Otherwise), |.*, then )?(?P<instead>instead )?"
    r"(?:(?P<who>[Yy]ou|[Ee]ach player|[Tt]hat player|its controller|A player of your choice) )?(?P<may>may )?"
    r"[Aa]dds? (?:an additional )?(?P<mana>.*?)(?: to (?:your|their) mana pool)?(?P<instead_after> instead)?"
    r"(?P<unless> unless .*)?(?:,? and (?P<more>(?:~|this|you|each|lose|draw) .*))?\.?"
)
_WHO: dict[str | None, Player] = {None: "you", "you": "you", "each player": "each"}
_DAMAGE = re.compile(
    r"(?:~|[Tt]his \w+|It) deals (?P<amount>[0-9]+) damage to (?P<whom>you|each opponent|the player)\.?"
)
_WHOM: dict[str, Player] = {"you": "you", "each opponent": "opponent", "the player": "either"}
_LIFE_GAIN = re.compile(r"(?P<who>[Yy]ou gain|Each opponent gains) (?P<amount>[0-9]+) life\.?")
_RESTRICTION = re.compile(r"Spend this mana only|This mana can't be spent")
# CR 605.1a: these may move a card to or from a library.
_USES_LIBRARY = re.compile(
    r"\b(?:library|libraries|top card|draw|mill|surveil|scry|explore|connive|manifest|cloak|discover|seek|learn"
    r"|clash|venture)s?\b",
    re.IGNORECASE,
)


class Effect(NamedTuple):
    could_add_mana: bool = False
    outputs: tuple[Output, ...] | None = None  # None if they are not understood
    adds_for: Player = "either"
    restricts_mana: bool = False
    damage: tuple[Player, int] | None = None  # that it always deals
    life_gain: tuple[Player, int] | None = None  # that it always gives
    # Whether it says anything of these
    mentions_damage: bool = False
    mentions_life_loss: bool = False
    mentions_payment: bool = False
    mentions_target: bool = False
    mentions_library: bool = False


def uses_library(text: str) -> bool:
    return bool(_USES_LIBRARY.search(text))


def read_effect(sentences: Sequence[str]) -> Effect:
    text = " ".join(sentences)
    adding = [
        sentence for sentence in sentences if _ADDS_MANA.search(sentence) and not sentence.startswith(DELAYED_TRIGGER)
    ]
    adds = [match for sentence in adding if (match := _ADD.fullmatch(sentence))]
    outputs = _outputs(adds) if len(adds) == len(adding) and "•" not in text else None
    is_conditional = not adds or adds[0]["condition"] or "•" in text
    clauses = [] if is_conditional else [*sentences, adds[0]["more"] or ""]
    damage = [match for clause in clauses if (match := _DAMAGE.fullmatch(clause))]
    gains = [match for clause in clauses if (match := _LIFE_GAIN.fullmatch(clause))]
    return Effect(
        could_add_mana=bool(adding),
        outputs=outputs,
        adds_for=_WHO.get(adds[0]["who"] and adds[0]["who"].lower(), "either") if outputs else "either",
        restricts_mana=len(adding) == 1 and bool(_RESTRICTION.search(text)),
        damage=(_WHOM[damage[0]["whom"]], int(damage[0]["amount"])) if damage and text.count(" damage") == 1 else None,
        life_gain=_life_gain(gains[0]) if gains and len(re.findall(r"\bgains? \S+ life", text)) == 1 else None,
        mentions_damage=" damage" in text,
        mentions_life_loss=bool(re.search(r"\bloses? (?:\S+ )?life", text)),
        mentions_payment=bool(re.search(r"\bpays? \{", text)),
        mentions_target=bool(re.search(r"\b[Tt]arget", text.partition(DELAYED_TRIGGER)[0])),
        mentions_library=uses_library(text),
    )


def _outputs(adds: Sequence[re.Match[str]]) -> tuple[Output, ...] | None:
    """Each outcome of the first instruction, and of each that may take its place."""
    outputs: list[Output] = []
    for add in adds:
        replaces_another = bool(add["instead"] or add["instead_after"])
        read = read_outputs(add["mana"])
        if read is None or replaces_another != bool(outputs):
            return None
        if (add["condition"] or "").startswith("For each"):
            return (ANY_COLORS,) if "that color" in add["mana"] and len(adds) == 1 else None
        is_optional = add["may"] or add["unless"] or (add["condition"] and not replaces_another)
        outputs += [*read, NOTHING] if is_optional else read
    return tuple(outputs) or None


def _life_gain(match: re.Match[str]) -> tuple[Player, int]:
    return "opponent" if match["who"].startswith("Each") else "you", int(match["amount"])
