"""Card faces and their lines of Oracle text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

_NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series"}
_PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "kindred", "land", "planeswalker")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER = rf"(?:an?|\d+|{'|'.join(_NUMBERS)})"


class NotUnderstood(Exception):
    """A wording from which no record can be built with certainty. The argument is that wording."""


@dataclass(frozen=True)
class Face:
    card: str
    name: str
    layout: str = "normal"
    is_front: bool = True
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""
    pt: str = "1/1"

    @property
    def lines(self) -> list[str]:
        """The rows of a die's table go with the line that rolls it."""
        return re.sub(r"\n(?=\d+ — )", " ", self.text).split("\n")

    @property
    def types(self) -> str:
        """The types that it has on the battlefield, as a record writes them. Empty if it is no permanent."""
        words = self.type_line.lower().partition("—")[0].split()
        if "instant" in words or "sorcery" in words:
            return ""
        return " ".join(word for word in _PERMANENT_TYPES if word in words)

    def rules(self, line: str) -> str:
        """The line without reminder text or a leading label, with Q for a quoted ability and ~ for the card itself."""
        if re.fullmatch(r"\(\{T\}: [^()]*\)", line):  # a basic land type's ability is printed as a reminder
            line = line[1:-1]
        line = re.sub(r'"[^"]*"', "Q", without_reminders(line))
        short_name = re.split(r", | the | of ", self.name)[0] if "Legendary" in self.type_line else self.name
        for name in (self.name, self.name.removeprefix("A-"), short_name):
            if name in line:
                line = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "~", line)
        line = re.sub(r"\b[Tt]his (artifact|creature|land|enchantment|card|token|permanent|spell|[A-Z]\w+)", "~", line)
        return re.sub(r"^[^:.]*? [—|→] ", "", line).strip()


def without_reminders(text: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", text)


def number(word: str) -> int:
    return 1 if word in ("a", "an", "another") else int(word) if word.isdigit() else _NUMBERS.index(word)


def faces_of(cards: Iterable[Mapping[str, Any]]) -> Iterator[Face]:
    for card in cards:
        if card.get("layout") in _NOT_CARDS:
            continue
        for index, face in enumerate(card.get("card_faces") or [card]):
            pt = f"{face.get('power')}/{face.get('toughness')}"
            yield Face(
                card=card["name"],
                name=face["name"],
                layout=card.get("layout") or "normal",
                is_front=index == 0,
                mana_cost=face.get("mana_cost") or "",
                type_line=face.get("type_line") or "",
                text=face.get("oracle_text") or "",
                pt=pt if re.fullmatch(r"\d+/\d+", pt) else "1/1",
            )
