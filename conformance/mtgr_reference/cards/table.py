"""The built-in table of every card, with a row for each face. `python -m mtgr_tools.card_table` makes it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from .card import KINDS, Card, Face, incomplete_card

_HEADER = "name\tface\tmana_cost\ttypes\tpt\texplains"
_UNKNOWN = "?"
_AT_LEAST = "at-least-printed"  # stands after own-cost


@cache
def built_in_rows() -> Mapping[str, list[str]]:
    """The rows of each card, by its name. They stay as text, since a game needs only a few."""
    rows: dict[str, list[str]] = {}
    for row in Path(__file__).with_name("table.tsv").read_text("utf-8").splitlines()[1:]:
        rows.setdefault(row.partition("\t")[0], []).append(row)
    return rows


def built_in_card(name: str) -> Card | None:
    rows = [row.split("\t") for row in built_in_rows().get(name, ())]
    if not rows:
        return None
    faces = tuple(
        Face(face or name, None if cost == _UNKNOWN else cost, types, pt) for _, face, cost, types, pt, _ in rows
    )
    explains = rows[0][-1]
    if explains == _UNKNOWN:
        return incomplete_card(name, faces)
    marks = frozenset(explains.split())
    return Card(name, faces, marks - {_AT_LEAST}, True, _AT_LEAST in marks)


def table_text(cards: Iterable[Card]) -> str:
    rows = [row for card in sorted(cards, key=lambda card: card.name) for row in _rows(card)]
    return "\n".join([_HEADER, *rows, ""])


def _rows(card: Card) -> Iterator[str]:
    explains = " ".join(kind for kind in KINDS if kind in card.explains) if card.is_complete else _UNKNOWN
    if card.costs_at_least_printed:
        explains += f" {_AT_LEAST}"
    for face in card.faces:
        face_name = "" if face.name == card.name else face.name
        cost = _UNKNOWN if face.mana_cost is None else face.mana_cost
        yield "\t".join((card.name, face_name, cost, face.types, face.pt, explains))
