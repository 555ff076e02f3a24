"""Card facts."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import FileError
from ..files import as_text
from . import storage

_COST = re.compile(r"(\{[0-9A-Z/]+\})*").fullmatch
_PT = re.compile(r"((0|-?[1-9][0-9]*)/(0|-?[1-9][0-9]*))?").fullmatch


class Face(NamedTuple):
    name: str
    face: str
    mana_cost: str
    types: str
    pt: str = ""


def strings_in(data: bytes) -> set[str]:
    """What stands between quotation marks in a .mtgr file, valid or not."""
    text = data.decode("utf-8", "replace")
    if "\\" not in text:
        return set(text.split('"')[1::2])
    return {re.sub(r'\\(["\\])', r"\1", string) for string in re.findall(r'"((?:[^"\\]|\\.)*+)"', text)}


class CardFacts:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.faces: dict[str, dict[str, Face]] = {}  # by card name, then face name
        self.rows: dict[Face, tuple[Path, int]] = {}  # where each is written
        for path in paths:
            for face, line in _read_faces(path):
                self.rows[face] = (path, line)
                self.faces.setdefault(face.name, {})[face.face] = face

    def named_in(self, data: bytes) -> list[str]:
        return sorted(strings_in(data) & self.faces.keys())

    def with_split_costs(self, data: bytes) -> list[str]:
        return [
            name for name in self.named_in(data) if any("/" in face.mana_cost for face in self.faces[name].values())
        ]

    def for_implementation(self, data: bytes) -> list[dict[str, Any]]:
        """Scryfall's shape. They depend on the file's bytes alone, so they give away nothing about its verdict."""
        return [self.scryfall_card(name) for name in self.named_in(data)]

    def scryfall_card(self, name: str) -> dict[str, Any]:
        faces = [{"name": face.face, "mana_cost": face.mana_cost} for face in self.faces[name].values()]
        return {"name": name, "card_faces": faces} if " // " in name else faces[0]


def _read_faces(path: Path) -> Iterator[tuple[Face, int]]:
    rows = _read_rows(path)
    number, cells = next(rows, (1, []))
    header = [cell.lower() for cell in cells]
    if any(header.count(field) != 1 for field in Face._fields):
        raise FileError(path, number, f"expected a tab-separated header with each of {', '.join(Face._fields)} once")
    columns = [header.index(field) for field in Face._fields]
    seen: dict[tuple[str, str], int] = {}
    for number, cells in rows:
        face = Face(*[cells[column] if column < len(cells) else "" for column in columns])
        if cause := _fault(face):
            raise FileError(path, number, cause)
        if (first := seen.setdefault((face.name, face.face), number)) != number:
            raise FileError(path, number, f"{face.face} is on line {first} too")
        yield face, number


def _read_rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    text = unicodedata.normalize("NFC", as_text(storage.read(path), path))  # as names are in a .mtgr file
    reader = csv.reader(io.StringIO(text, newline=""), csv.excel_tab, strict=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise FileError(path, reader.line_num, f"not tab-separated values: {error}") from None


def _fault(face: Face) -> str | None:
    if not face.name or not face.types:
        return "expected a card's name, one of its faces, cost, types and pt, tab-separated"
    if face.face not in face.name.split(" // "):
        return f"the face is the card's name, or one side of its //, but {face.name} has {face.face or 'none'}"
    if not _COST(face.mana_cost):
        return f"expected a cost such as {{1}}{{B/P}}, but found {face.mana_cost}"
    if not _PT(face.pt):  # spreadsheets turn 2/2 into a date
        return f"expected a pt of two numbers, such as 2/2, but found {face.pt}"
    return None
