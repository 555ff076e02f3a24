"""Cards to and from objects in Scryfall's shape, to which we add the fields `explains` and `costs_at_least_printed`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .card import FACE_SEPARATOR, KINDS, Card, Face, incomplete_card
from .marking import costs_at_least_printed, kinds_explained

ScryfallObject = Mapping[str, Any]

# A bulk file lists these too, some of them under the name of a real card.
_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series", "reversible_card")


def is_card(fields: ScryfallObject) -> bool:
    return fields.get("layout") not in _NOT_CARDS


def read_card(fields: ScryfallObject, known: Card | None) -> Card:
    """What the object leaves out is taken from the card as it is already known."""
    name = fields["name"]
    parts = {part["name"]: part for part in fields.get("card_faces") or [fields]}
    names = [name] if name in parts else name.split(FACE_SEPARATOR)
    faces = tuple(_read_face(parts.get(each, {}), (known and known.face(each)) or Face(each)) for each in names)
    texts = [parts.get(each, {}).get("oracle_text") for each in names]
    if fields.get("explains") is not None:
        return Card(name, faces, frozenset(fields["explains"]), True, fields.get("costs_at_least_printed") is True)
    if None not in texts:
        explains = frozenset[str]().union(*map(kinds_explained, faces, texts))
        return Card(
            name, faces, explains, True, "own-cost" in explains and all(map(costs_at_least_printed, faces, texts))
        )
    return replace(known, faces=faces) if known else incomplete_card(name, faces)


def _read_face(fields: ScryfallObject, known: Face) -> Face:
    cost, power, toughness = fields.get("mana_cost"), fields.get("power"), fields.get("toughness")
    return Face(
        known.name,
        known.mana_cost if cost is None else cost,
        fields.get("type_line") or known.types,
        f"{power}/{toughness}" if power and toughness else known.pt,
    )


def scryfall_object(card: Card) -> dict[str, Any]:
    """All that a verdict needs. A face that the facts lack is left out."""
    faces = [
        {"name": face.name, "mana_cost": face.mana_cost, "type_line": face.types}
        for face in card.faces
        if face.mana_cost is not None
    ]
    fields = faces[0] if faces and len(card.faces) == 1 else {"name": card.name, "card_faces": faces}
    marks = {"costs_at_least_printed": True} if card.costs_at_least_printed else {}
    return {**fields, "explains": [kind for kind in KINDS if kind in card.explains], **marks}
