"""The card facts of a corpus: the reference's table, under any cards.tsv of a project's own."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mtgr_reference import KINDS, CardFacts, card_facts, scryfall_object

from ..errors import FileError
from ..files import read_text

_COLUMNS = ("name", "face", "mana_cost", "types")
_OPTIONAL_COLUMNS = ("pt", "explains")
_COST = re.compile(r"(\{[0-9A-Z/]+\})*")
_PT = re.compile(r"((0|-?[1-9][0-9]*)/(0|-?[1-9][0-9]*))?")
_STRING = re.compile(r'"([^"\\\n]*+(?:\\.[^"\\\n]*+)*+)"?')


def strings_in(data: bytes) -> set[str]:
    """What stands between quotation marks in a .mtgr file, valid or not."""
    strings = set(_STRING.findall(data.decode("utf-8", "replace")))
    return {re.sub(r'\\(["\\])', r"\1", string) if "\\" in string else string for string in strings}


class CorpusCards:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.own = {path: read_cards_tsv(path) for path in paths}
        self.facts = self.facts_over([])

    def facts_over(self, newer: Iterable[dict[str, Any]]) -> CardFacts:
        """With some Scryfall cards between the reference's table and the project's own."""
        own = {card["name"]: card for cards in self.own.values() for card in cards}  # a later file wins
        return card_facts([*(card for card in newer if card["name"] not in own), *own.values()])

    def named_in(self, data: bytes) -> list[str]:
        return sorted(filter(self.facts.get, strings_in(data)))

    def for_implementation(self, data: bytes) -> list[dict[str, Any]]:
        """Scryfall's shape. They depend on the file's bytes alone, so they give away nothing about its verdict."""
        return [self.scryfall_card(name) for name in self.named_in(data)]

    def scryfall_card(self, name: str) -> dict[str, Any]:
        card = self.facts.get(name)
        if card is None:
            raise KeyError(name)
        return scryfall_object(card)


def read_cards_tsv(path: Path) -> list[dict[str, Any]]:
    """The cards of a file with a row for each face, as Scryfall objects. Each face also has its `line`."""
    cards: dict[str, dict[str, Any]] = {}
    first_lines: dict[tuple[str, str], int] = {}
    for number, row in _read_rows(path):
        if cause := _fault(row):
            raise FileError(path, number, cause)
        if (first := first_lines.setdefault((row["name"], row["face"]), number)) != number:
            raise FileError(path, number, f"{row['face']} is on line {first} too")
        power, _, toughness = row.get("pt", "").partition("/")
        face = {"name": row["face"], "mana_cost": row["mana_cost"], "type_line": row["types"]}
        card = cards.setdefault(row["name"], {"name": row["name"], "card_faces": []})
        card["card_faces"].append({**face, "power": power, "toughness": toughness, "line": number})
        if "explains" in row:
            card.setdefault("explains", []).extend(row["explains"].lower().split())
    return list(cards.values())


def _read_rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    lines = _read_cells(path)
    number, cells = next(lines, (1, []))
    header = [cell.lower() for cell in cells]
    if not set(_COLUMNS) <= set(header) or any(header.count(name) > 1 for name in (*_COLUMNS, *_OPTIONAL_COLUMNS)):
        raise FileError(path, number, f"expected a tab-separated header with each of {', '.join(_COLUMNS)} once")
    for number, cells in lines:
        yield number, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))


def _read_cells(path: Path) -> Iterator[tuple[int, list[str]]]:
    text = unicodedata.normalize("NFC", read_text(path))  # as names are in a .mtgr file
    reader = csv.reader(io.StringIO(text, newline=""), csv.excel_tab, strict=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise FileError(path, reader.line_num, f"not tab-separated values: {error}") from None


def _fault(row: dict[str, str]) -> str | None:
    name, face, cost, types = (row[column] for column in _COLUMNS)
    if not name or not types:
        return "expected a card's name, one of its faces, cost, types and pt, tab-separated"
    if face not in name.split(" // "):
        return f"the face is the card's name, or one side of its //, but {name} has {face or 'none'}"
    if not _COST.fullmatch(cost):
        return f"expected a cost such as {{1}}{{B/P}}, but found {cost}"
    if not _PT.fullmatch(row.get("pt", "")):  # spreadsheets turn 2/2 into a date
        return f"expected a pt of two numbers, such as 2/2, but found {row['pt']}"
    if not set(row.get("explains", "").lower().split()) <= set(KINDS):
        return f"expected explains to hold any of {' '.join(KINDS)}, but found {row['explains']}"
    return None
