"""Cards to and from objects in Scryfall's shape, to which we add the fields `explains` and `costs_at_least_printed`."""

from collections.abc import Mapping
from typing import Any

from .card import ANYTHING, FACE_SEPARATOR, KINDS, Card, Face, with_kinds
from .oracle import read_face

ScryfallObject = Mapping[str, Any]

# A bulk file lists these too, some of them under the name of a real card. A reversible card is a second printing.
_OTHER_LAYOUTS = ("token", "double_faced_token", "emblem", "art_series", "front_card", "reversible_card")
# Theme cards, substitute cards and some tokens have an ordinary layout, and show what they are by their type.
_OTHER_TYPES = ("Card", "Token", "Emblem")


def is_card(fields: ScryfallObject) -> bool:
    first_type = (fields.get("type_line") or "").partition(" ")[0]
    return fields.get("layout") not in _OTHER_LAYOUTS and first_type not in _OTHER_TYPES


def read_card(fields: ScryfallObject, known: Card | None) -> Card:
    """What the object leaves out is taken from the card as it is already known."""
    name = fields["name"]
    parts = {part["name"]: part for part in fields.get("card_faces") or [fields]}
    names = [name] if name in parts else name.split(FACE_SEPARATOR)
    faces = [_face(parts.get(each, {}), (known and known.face(each)) or Face(each, is_read=False)) for each in names]
    if fields.get("explains") is not None:
        kinds, at_least = frozenset(fields["explains"]), fields.get("costs_at_least_printed") is True
        faces = [with_kinds(face, kinds, at_least) for face in faces]
    elif fields.get("layout") == "flip" and not faces[-1].is_read:  # no line shows that it has flipped
        faces[0] = faces[0]._replace(influences=ANYTHING)
    return Card(name, tuple(faces))


def _face(fields: ScryfallObject, known: Face) -> Face:
    cost, power, toughness = fields.get("mana_cost"), fields.get("power"), fields.get("toughness")
    face = known._replace(
        mana_cost=known.mana_cost if cost is None else cost,
        types=fields.get("type_line") or known.types,
        pt=f"{power}/{toughness}" if power and toughness else known.pt,
    )
    return face if fields.get("oracle_text") is None else read_face(face, fields["oracle_text"])


def scryfall_object(card: Card) -> dict[str, Any]:
    """All that a case's verdict needs. A face that the facts lack is left out."""
    faces = [
        {"name": face.name, "mana_cost": face.mana_cost, "type_line": face.types}
        for face in card.faces
        if face.mana_cost is not None
    ]
    fields = faces[0] if faces and len(card.faces) == 1 else {"name": card.name, "card_faces": faces}
    marks = {"costs_at_least_printed": True} if card.costs_at_least_printed else {}
    explains = card.explains
    return {**fields, "explains": [kind for kind in KINDS if kind in explains], **marks}
