"""The built-in table of every card, with a row for each face. `python -m mtgr_dev.card_table` makes it."""

import json
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ..abilities import Effect, Output
from .card import Card, Face, Influence, OwnCost

_HEADER = "name\tface\tmana_cost\ttypes\tpt\tfacts"
_UNKNOWN = "?"
_FACTS = {"own_costs": OwnCost, "influences": Influence, "adds": Effect}  # as JSON, without the defaults


@cache
def built_in_rows() -> Mapping[str, list[str]]:
    """The rows of each card, by its name. They stay as text, since a game needs only a few."""
    rows: dict[str, list[str]] = {}
    for row in Path(__file__).with_name("table.tsv").read_text("utf-8").splitlines()[1:]:
        rows.setdefault(row.partition("\t")[0], []).append(row)
    return rows


@lru_cache(maxsize=4096)  # many games have the same few hundred cards
def built_in_card(name: str) -> Card | None:
    faces = tuple(_face(*row.split("\t")) for row in built_in_rows().get(name, ()))
    return Card(name, faces) if faces else None


def _face(name: str, face_name: str, cost: str, types: str, pt: str, facts: str) -> Face:
    face = Face(face_name or name, None if cost == _UNKNOWN else cost, types, pt, is_read=facts != _UNKNOWN)
    if facts in ("", _UNKNOWN):
        return face
    lists: dict[str, Any] = {
        field: tuple(_FACTS[field](**_with_tuples(fact)) for fact in each) for field, each in json.loads(facts).items()
    }
    return face._replace(**lists)


def _with_tuples(fact: dict[str, Any]) -> dict[str, Any]:
    if "outputs" in fact:
        fact["outputs"] = tuple(Output(*output) for output in fact["outputs"])
    if "damage" in fact:
        fact["damage"] = tuple(fact["damage"])
    return fact


def table_text(cards: Iterable[Card]) -> str:
    rows = [_row(card, face) for card in sorted(cards, key=lambda card: card.name) for face in card.faces]
    return "\n".join([_HEADER, *rows, ""])


def _row(card: Card, face: Face) -> str:
    lists = {field: list(map(_without_defaults, getattr(face, field))) for field in _FACTS if getattr(face, field)}
    facts = _UNKNOWN if not face.is_read else json.dumps(lists, separators=(",", ":")) if lists else ""
    cost = _UNKNOWN if face.mana_cost is None else face.mana_cost
    return "\t".join((card.name, "" if face.name == card.name else face.name, cost, face.types, face.pt, facts))


def _without_defaults(fact: OwnCost | Influence | Effect) -> dict[str, Any]:
    return {key: value for key, value in fact._asdict().items() if (key, value) not in fact._field_defaults.items()}
