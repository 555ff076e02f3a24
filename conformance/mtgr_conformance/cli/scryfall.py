"""Reads a Scryfall bulk file: a JSON array of card objects, or one object on each line."""

import json
from pathlib import Path
from typing import Any

from mtgr_reference.cards import PrintedCosts, printed_costs

from ..errors import FileError
from ..files import read_text

MAX_BYTES = 1024**3
_KEPT = ("name", "mana_cost", "card_faces")


def read_printed_costs(path: Path) -> PrintedCosts:
    text = read_text(path, MAX_BYTES)
    decode = json.JSONDecoder(object_hook=_trimmed).decode
    cards, number = [], 1
    try:
        if text[:1000].lstrip().startswith("["):
            cards = decode(text)
        else:
            for number, line in enumerate(text.split("\n"), 1):  # noqa: B007 (the error names it)
                cards += [decode(line)] if line.strip() else []
    except (ValueError, RecursionError) as error:
        cause = f"not a Scryfall bulk file: {getattr(error, 'msg', error)}"
        raise FileError(path, number + getattr(error, "lineno", 1) - 1, cause) from None
    if not cards:
        raise FileError(path, None, "the file holds no cards")
    for index, card in enumerate(cards, 1):
        if not _is_card(card):
            raise FileError(path, None, f"entry {index} is not a Scryfall card, with name and mana_cost or card_faces")
    return printed_costs(cards)


def _trimmed(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: fields[key] for key in _KEPT if fields.get(key) is not None}


def _is_card(card: Any) -> bool:
    if not isinstance(card, dict) or not isinstance(faces := card.get("card_faces", []), list):
        return False
    return all(
        isinstance(face, dict) and isinstance(face.get("name"), str) and isinstance(face.get("mana_cost", ""), str)
        for face in (card, *faces)
    )
