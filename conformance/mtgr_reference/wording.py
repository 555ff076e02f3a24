"""Words for messages. Nothing here affects a verdict."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from .syntax.statements import Cause, Line


def quoted(text: str | None) -> str:
    return "?" if text is None else json.dumps(clipped(text), ensure_ascii=False)


def clipped(text: str) -> str:
    return text if len(text) <= 80 else text[:77] + "..."


def found(token: str) -> str:
    if token.isspace():
        return "found only spaces"
    return f"found {clipped(token)}" if token else "the line ends"


def mana(letters: Iterable[str]) -> str:
    return clipped("".join(f"{{{letter}}}" for letter in letters)) or "nothing"


def pool(held: Mapping[str, int]) -> str:
    return mana("".join(letter * min(count, 30) for letter, count in held.items()))


def cause(written: Cause | None) -> str:
    if written is None:
        return "no cause"
    forms = {"id": written.value, "player": quoted(written.value), "?": "?"}
    return "`by " + forms.get(written.form, f"{written.form}:{written.value}") + "`"


def cause_forms(forms: Iterable[str | None]) -> str:
    allowed = set(forms)
    if allowed == {None}:
        return "no cause"
    if None not in allowed:
        return "a cause (`by ...`)"
    return "no cause, or " + ("an ID" if "id" in allowed else "a player")


def announced_symbols(lines: Iterable[Line[Any]]) -> str:
    return clipped("".join(line.statement.choice[1] for line in lines))


def value(field: object) -> str:
    if isinstance(field, bool):
        return "yes" if field else "no"
    if isinstance(field, tuple):
        return clipped(" ".join(value(part) for part in field if part is not None)) or "none"
    return "none" if field is None else clipped(str(field))


def difference(written: Any, replayed: Any) -> str:
    """The fields in which two entries disagree."""
    if len(written) != len(replayed):
        return "it is another kind of object in the replay"
    return "; ".join(
        f"{name} is {value(ours)} here, but {value(theirs)} in the replay"
        for name, ours, theirs in zip(written._fields, written, replayed, strict=True)
        if ours != theirs
    )


def id_mismatch(listed: list[str], expected: list[str]) -> str:
    missing, extra = sorted(set(expected) - set(listed)), sorted(set(listed) - set(expected))
    parts = [
        f"{verb} {clipped(' '.join(ids))}" for verb, ids in (("lacks", missing), ("should not list", extra)) if ids
    ]
    return " and ".join(parts) or "must list each object once, in increasing order of ID"


def cost(amount: Mapping[str, int]) -> str:
    generic = amount.get("{1}", 0)
    others = "".join(symbol * count for symbol, count in amount.items() if symbol != "{1}")
    return clipped(others if others and not generic else f"{{{generic}}}{others}")
