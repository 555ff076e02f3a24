"""Reads a Scryfall bulk file: a JSON array of card objects, or one object on each line, gzipped or not."""

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mtgr_reference import KINDS, is_card

from ..errors import FileError

MAX_BYTES = 1024**3  # once unpacked

_TEXT_FIELDS = ("name", "layout", "mana_cost", "type_line", "oracle_text", "power", "toughness")
_KEPT = (*_TEXT_FIELDS, "card_faces", "explains")


def read_bulk_file(path: Path) -> list[dict[str, Any]]:
    """The file's cards, with only the fields that card facts come from."""
    cards = []
    for index, (line, entry) in enumerate(_entries(path), 1):
        if not _has_cards_shape(entry):
            raise FileError(path, line, f"entry {index} is not a Scryfall card, with name and mana_cost or card_faces")
        if is_card(entry):
            cards.append(entry)
    if not cards:
        raise FileError(path, None, "the file holds no cards")
    return cards


def _entries(path: Path) -> Iterator[tuple[int | None, Any]]:
    """Each with its line, where the file has one entry to a line."""
    lines = _lines(path)
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith("["):
            yield from ((None, entry) for entry in _decoded("".join([line, *lines]), path, number))
        elif line.strip():
            yield number, _decoded(line.rstrip(), path, number)


def _lines(path: Path) -> Iterator[str]:
    number, room = 0, MAX_BYTES
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _too_large(path)
        with gzip.open(path) if path.suffix.lower() == ".gz" else open(path, "rb") as file:
            while line := file.readline(room + 1):
                number, room = number + 1, room - len(line)
                if room < 0:
                    raise _too_large(path)
                yield line.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise FileError(path, number, "the file is not UTF-8; a gzipped file's name must end in .gz") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FileError(path, None, f"not a whole gzip file: {error}") from None
    except OSError as error:
        raise FileError(path, None, f"cannot read it: {error.strerror}") from None


def _too_large(path: Path) -> FileError:
    return FileError(path, None, f"the file is over the limit of {MAX_BYTES:,} bytes")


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
    return all(map(_is_face, faces)) and all(kind in KINDS for kind in explains)


def _is_face(face: Any) -> bool:
    return isinstance(face, dict) and "name" in face and all(isinstance(face.get(key, ""), str) for key in _TEXT_FIELDS)
