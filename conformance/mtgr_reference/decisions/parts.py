"""The parts that a cost can have, and how much of each a statement pays."""

from .. import record as r

Part = str | tuple[str, r.Id | None]  # with an ID where it matters which object is used

MANA, LIFE, TAP, MOVE, SACRIFICE = "mana", "life", "tap", "move", "sacrifice"


def tap_of(id: r.Id | None) -> Part:
    return TAP, id


def exile_of(id: r.Id | None) -> Part:
    return "exile", id


def life_lost(statement: r.Statement) -> int:
    return max(statement.old - statement.new, 0) if isinstance(statement, r.Life) else 0


def parts_paid(statement: r.Statement) -> dict[Part, int]:
    if isinstance(statement, r.Tap):
        return {TAP: 1, tap_of(statement.object.id): 1}
    if isinstance(statement, r.Pay):
        return {MANA: len(statement.mana)}
    if isinstance(statement, r.ZoneChange):
        parts: dict[Part, int] = {MOVE: 1}
        if statement.from_ == r.BATTLEFIELD:
            parts[SACRIFICE] = 1
        if statement.to == r.EXILE:
            parts[exile_of(statement.object.id)] = 1
        return parts
    return {LIFE: lost} if (lost := life_lost(statement)) else {}
