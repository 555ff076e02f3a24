"""An activation cost: what stands before an ability's colon (CR 602.1a). A card's own name is written "~"."""

import re
from collections import Counter
from dataclasses import dataclass

from ..symbols import ManaCost
from .numbers import NUMBERS

_SELF = r"(?:~|this \w+|it)"
_MANA = r"(?:\{(?:[0-9]+|[WUBRGCSX]|[WUBRGC2](?:/[WUBRGP]){1,2})\})+"
_COUNT = r"(?P<count>\w+)"  # one that is no number, such as X or "any number", may be none

# Each wording of a part of a cost, and the kind of payment that it asks for. The first that fits is taken.
_PARTS = [
    (re.compile(wording), kind)
    for wording, kind in (
        (r"\{T\}", "tap source"),
        (r"\{Q\}", "untap source"),
        (_MANA, "mana"),
        (r"Pay (?P<count>[0-9]+) life", "life"),
        (r"Pay (?:\{E\})+|Pay \w+ \{E\}", "energy"),
        (rf"Sacrifice {_SELF}", "sacrifice source"),
        (rf"Sacrifice {_COUNT}.*", "sacrifice"),
        (rf"Exile {_SELF}(?: from your \w+)?", "exile source"),
        (rf"Exile {_COUNT}.* from your hand", "from hand"),
        (rf"Exile {_COUNT}.* from your graveyard", "from graveyard"),
        (rf"(?:Exile|Return) {_COUNT}.* you control(?: to .*)?", "from battlefield"),
        (rf"Return {_SELF} to its owner's hand", "from battlefield"),
        (rf"Discard {_SELF}", "from hand"),
        (rf"Discard {_COUNT}.*", "from hand"),
        (rf"Mill {_COUNT} cards?", "from library"),
        (rf"Tap {_COUNT}.*", "tap"),
        (rf"Untap {_COUNT}.*", "untap"),
        (rf"Remove {_COUNT}.* counters? from .*", "remove counters"),
        (r"Put .* counters? on .*", "put counters"),
    )
]
_PART_START = re.compile(r"(?<= )(?:Pay|Sacrifice|Exile|Return|Discard|Mill|Tap|Untap|Remove|Put) |(?<= )\{")
_NOT_PLAIN = re.compile(
    r"\{|\bpay|\bcost|(?:\bor|\band) (?:sacrifice|discard|exile|tap|remove|return)\b", re.IGNORECASE
)
_ENDS_IN_MID_COST = re.compile(r"\b(?:or|and|[Pp]ay|[Ww]aterbend) $")
_MOVES = (
    "sacrifice",
    "sacrifice source",
    "exile source",
    "from hand",
    "from graveyard",
    "from battlefield",
    "from library",
)


@dataclass(frozen=True)
class ActivationCost:
    mana: ManaCost
    parts: dict[str, int]  # each kind of payment other than mana, and the least that it takes
    discards_hand: bool = False

    @property
    def moves_cards(self) -> bool:
        return any(kind in self.parts for kind in _MOVES)

    @property
    def life(self) -> int:
        return self.parts.get("life", 0)


def read_cost(text: str) -> tuple[str, ActivationCost | None]:
    """What stands before the cost, such as keywords that no full stop ends, and the cost if it is understood."""
    pieces = text.split(", ")
    mana = ""
    parts: Counter[str] = Counter()
    before = ""
    while pieces and not before:
        piece = pieces.pop()
        starts = [0, *(start.start() for start in _PART_START.finditer(piece))][:8]
        found = next(((start, part) for start in starts if (part := _read_part(piece[start:]))), None)
        if not found:
            if _NOT_PLAIN.search(piece) or not piece[:1].isupper():
                return text, None
            continue  # such as "Exert this creature", for which there is no line
        start, (kind, count) = found
        before = ", ".join([*pieces, piece[:start]]) if start else ""
        if kind == "mana":
            mana = piece[start:] + mana
        else:
            parts[kind] += count
    if _ENDS_IN_MID_COST.search(before):
        return before, None
    return before, ActivationCost(ManaCost(mana), dict(parts), "Discard your hand" in text.removeprefix(before))


def _read_part(text: str) -> tuple[str, int] | None:
    for wording, kind in _PARTS:
        if match := wording.fullmatch(text):
            if ".*" in wording.pattern and _NOT_PLAIN.search(text):
                return None
            word = match.groupdict().get("count") or "one"
            return kind, text.count("{E}") or (int(word) if word.isdecimal() else NUMBERS.get(word, 0))
    return None
