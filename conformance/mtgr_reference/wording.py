"""Words for messages. Nothing here affects a verdict."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice

from . import record as r
from . import spelling

_LONGEST = 80  # characters of one value


def clipped(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def quoted(text: str | None) -> str:
    return "?" if text is None else json.dumps(clipped(text), ensure_ascii=False)


def found(token: str) -> str:
    if token.isspace():
        return "found only spaces"
    return f"found {clipped(token)}" if token else "the line ends"


def mana(symbols: Iterable[str]) -> str:
    return clipped(spelling.symbols(islice(symbols, _LONGEST))) or "nothing"


def pool(counts: Mapping[r.ManaType, int]) -> str:
    return mana(symbol for symbol, count in counts.items() for _ in range(count))


def amount(counts: Mapping[str, int]) -> str:
    """Generic mana is counted under "1"."""
    others = [symbol for symbol, count in counts.items() if symbol != "1" for _ in range(count)]
    generic = counts.get("1", 0)
    return mana([str(generic), *others] if generic or not others else others)


def cause(written: r.Cause | None) -> str:
    return "no cause" if written is None else f"`by {clipped(spelling.cause(written))}`"


def value(field: object) -> str:
    """Any field of a statement or of the state."""
    match field:
        case None:
            return "none"
        case bool():
            return "yes" if field else "no"
        case r.Zone():
            return clipped(spelling.zone(field))
        case r.PowerToughness():
            return clipped(spelling.pt(field))
        case r.Position():
            return clipped(spelling.position(field))
        case dict():
            return value([f"{clipped(kind)} {count}" for kind, count in islice(field.items(), _LONGEST)])
        case tuple() | list():
            return clipped(" ".join(map(value, field[:_LONGEST]))) or "none"
    return clipped(spelling.choice(field) if isinstance(field, r.StackChoice) else str(field))
