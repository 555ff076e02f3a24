"""The parts that a cost can have, and how much of each a statement pays."""

from .. import record as r

# A kind of payment, by the names that `abilities.costs` has for them; with an ID where it matters which object is used.
Part = str | tuple[str, r.Id | None]

PAYMENTS = (r.Pay, r.Life, r.Tap, r.Untap, r.Move, r.Cease, r.Counters, r.PlayerCounters)


def life_lost(statement: r.Statement) -> int:
    return max(statement.old - statement.new, 0) if isinstance(statement, r.Life) else 0


def parts_paid(statement: r.Statement) -> dict[Part, int]:
    match statement:
        case r.Tap():
            return {"tap": 1, ("tap source", statement.object.id): 1}
        case r.Pay():
            return {"mana": len(statement.mana)}
        case r.Move():
            return _parts_moved(statement)
        case r.Life() if statement.new < statement.old:
            return {"life": statement.old - statement.new}
        case r.Untap():
            return {"untap": 1, ("untap source", statement.object.id): 1}
        case r.Cease():  # a token may be gone in one line
            return {"sacrifice": 1, ("sacrifice source", statement.object.id): 1}
        case r.Counters() if statement.new > statement.old:
            return {"put counters": statement.new - statement.old}
        case r.Counters():
            removed: dict[Part, int] = {"remove counters": statement.old - statement.new}
            # CR 122.1d: a stun counter is removed in place of untapping.
            return removed | parts_paid(r.Untap(statement.object)) if statement.kind == "stun" else removed
        case r.PlayerCounters() if statement.new < statement.old:
            return {"energy": statement.old - statement.new}
    return {}


def _parts_moved(move: r.Move) -> dict[Part, int]:
    """What is sacrificed or discarded may go to any zone, as another card may say so."""
    parts: dict[Part, int] = {"move": 1, f"from {move.from_.name}": 1}
    if move.from_.name == "battlefield":
        parts["sacrifice"] = parts["sacrifice source", move.object.id] = 1
    if move.to.name == "exile":
        parts["exile source", move.object.id] = 1
    return parts
