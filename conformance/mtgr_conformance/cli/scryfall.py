"""Reads a Scryfall bulk file: a JSON array of card objects, or one object on each line, gzipped or not."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from mtgr_reference.cards import is_card

from ..errors import FileError
from ..files import as_text, read_bytes

MAX_BYTES = 1024**3  # once unpacked

_TEXT_FIELDS = ("name", "layout", "mana_cost", "type_line", "oracle_text", "power", "toughness")
_KEPT = (*_TEXT_FIELDS, "card_faces", "explains")


def read_bulk_file(path: Path) -> list[dict[str, Any]]:
    """The file's cards, with only the fields that card facts come from."""
    text = as_text(_unpacked(path) if path.suffix.lower() == ".gz" else read_bytes(path, MAX_BYTES), path)
    if text[:1000].lstrip().startswith("["):
        entries = [(None, card) for card in _decoded(text, path, 1)]
    else:
        lines = enumerate(text.split("\n"), 1)
        entries = [(number, _decoded(line, path, number)) for number, line in lines if line.strip()]
    if not entries:
        raise FileError(path, None, "the file holds no cards")
    for index, (line, card) in enumerate(entries, 1):
        if not _has_cards_shape(card):
            raise FileError(path, line, f"entry {index} is not a Scryfall card, with name and mana_cost or card_faces")
    return [card for _, card in entries if is_card(card)]


def _unpacked(path: Path) -> bytes:
    try:
        with gzip.open(path) as file:
            data = file.read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FileError(path, None, f"not a whole gzip file: {error}") from None
    except OSError as error:
        raise FileError(path, None, f"cannot read it: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise FileError(path, None, f"unpacked, the file is over the limit of {MAX_BYTES:,} bytes")
    return data


def _decoded(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text, object_hook=_trimmed)
    except (ValueError, RecursionError) as error:
        cause = f"not a Scryfall bulk file: {getattr(error, 'msg', error)}"
        raise FileError(path, first_line + getattr(error, "lineno", 1) - 1, cause) from None


def _trimmed(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: fields[key] for key in _KEPT if fields.get(key) is not None}


def _has_cards_shape(card: Any) -> bool:
    if not _is_face(card):
        return False
    faces, explains = card.get("card_faces", []), card.get("explains", [])
    if not isinstance(faces, list) or not isinstance(explains, list):
        return False
    return all(map(_is_face, faces)) and all(isinstance(kind, str) for kind in explains)


def _is_face(face: Any) -> bool:
    return isinstance(face, dict) and "name" in face and all(isinstance(face.get(key, ""), str) for key in _TEXT_FIELDS)
