"""Card facts."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import FileError
from ..files import as_text
from . import storage


class Face(NamedTuple):
    name: str
    face: str
    mana_cost: str
    types: str
    pt: str = ""


def strings_in(data: bytes) -> set[str]:
    """What stands between quotation marks in a .mtgr file, valid or not."""
    return set(data.decode("utf-8", "replace").replace('\\"', "").split('"')[1::2])


class CardFacts:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.faces: dict[str, dict[str, Face]] = {}  # by card name, then face name
        for path in paths:
            for face in _read_faces(path):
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


def _read_faces(path: Path) -> Iterable[Face]:
    rows = [
        (number, line) for number, line in enumerate(as_text(storage.read(path), path).splitlines(), 1) if line.strip()
    ]
    for index, (number, line) in enumerate(rows):
        cells = [cell.strip() for cell in line.rstrip().split("\t")]
        if index == 0:
            if tuple(cell.lower() for cell in cells) != Face._fields:
                raise FileError(path, number, f"expected the tab-separated header {', '.join(Face._fields)}")
        elif len(cells) not in (4, 5) or cells[1] not in cells[0].split(" // ") or cells[0].startswith('"'):
            raise FileError(path, number, "expected a card's name, one of its faces, cost, types and pt, tab-separated")
        else:
            yield Face(*cells)
