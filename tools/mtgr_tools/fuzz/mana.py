"""Mana, costs and split symbols. Mana is a string of letters, one for each unit."""

from typing import NamedTuple

COLORS = "WUBRG"
TYPES = COLORS + "C"
LIFE = "life"
LIFE_PER_SYMBOL = 2


class Announcement(NamedTuple):
    symbol: str  # without its braces
    payment: str  # a letter, 2 or life

    def __str__(self) -> str:
        return f"{{{self.symbol}}} {self.payment if self.payment == LIFE else f'{{{self.payment}}}'}"


class Cost(NamedTuple):
    generic: int = 0
    typed: str = ""

    @property
    def amount(self) -> int:
        return self.generic + len(self.typed)

    def plus(self, generic: int = 0, typed: str = "") -> "Cost":
        return Cost(self.generic + generic, self.typed + typed)

    def __str__(self) -> str:
        generic = f"{{{self.generic}}}" if self.generic or not self.typed else ""
        return generic + spelled(self.typed)


def spelled(mana: str) -> str:
    return "".join(f"{{{letter}}}" for letter in sorted(mana, key=TYPES.index))


def without(mana: str, taken: str) -> str:
    for letter in taken:
        mana = mana.replace(letter, "", 1)
    return mana


def symbols_of(printed: str) -> list[str]:
    return printed[1:-1].split("}{") if printed else []


def payments_for(symbol: str) -> list[str]:
    return [LIFE if part == "P" else part for part in symbol.split("/")]
