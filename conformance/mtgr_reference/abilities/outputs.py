"""The mana that an instruction to add mana allows."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .numbers import NUMBER, NUMBERS

_COLORS, _TYPES = "WUBRG", "WUBRGC"
_SYMBOLS = r"(?:\{[WUBRGC]\})+"
_COUNTED = r"(?: (?:for each|equal to) .*|, where X is .*)"
_AMOUNT = rf"(?P<amount>{NUMBER}|X|an amount of|that much)"

_LISTED = re.compile(rf"{_SYMBOLS}(?:,? (?:or )?{_SYMBOLS})*(?P<chosen> or one mana of the chosen color)?")
_REPEATED = re.compile(
    rf"(?P<symbols>{_SYMBOLS})(?: for each .*|, (?:then add|plus) an additional (?P=symbols) for each .*)"
)
_OF_SYMBOL = re.compile(rf"{_AMOUNT} (?P<symbols>\{{[WUBRGC]\}}(?: or X \{{[WUBRGC]\}})?){_COUNTED}?")
_COMBINED = re.compile(
    rf"{_AMOUNT} mana in any combination of "
    rf"(?:colors|(?P<symbols>(?:\{{[WUBRGC]\}},? )+and/or \{{[WUBRGC]\}})){_COUNTED}?"
)
_DIFFERENT = re.compile(rf"{_AMOUNT} mana of different colors")
_OF_ONE_TYPE = re.compile(rf"{_AMOUNT} mana of (?P<which>.*?\b(?P<sort>color|type)s?\b.*?)(?P<counted>{_COUNTED})?")
_ALWAYS_AVAILABLE = re.compile("any (?:one )?color|the chosen color|any type that .* produced")


class Output(NamedTuple):
    """One possible outcome."""

    types: str  # the types of mana that it may have
    amount: int | None  # None for a counted amount, which may be any
    mixture: Literal["exact", "repeated", "one type", "any", "all different"]  # "repeated": all `types`, many times

    def allows(self, mana: Sequence[str]) -> bool:
        if self.amount not in (None, len(mana)) or not set(mana).issubset(self.types):
            return False
        if self.mixture in ("exact", "repeated"):
            return sorted(mana) == sorted(self.types * (len(mana) // max(len(self.types), 1)))
        if self.mixture == "one type":
            return len(set(mana)) <= 1
        return self.mixture == "any" or len(set(mana)) == len(mana)

    def allows_more(self, mana: Sequence[str]) -> bool:
        """Whether `mana` is this outcome, or more of the same types."""
        return len(mana) >= (self.amount or 0) and set(mana).issubset(self.types)


NOTHING = Output("", 0, "any")
ANY_COLORS = Output(_COLORS, None, "any")


def read_outputs(text: str) -> list[Output] | None:
    """`text` is what follows "add". None if it is not understood."""
    if match := _LISTED.fullmatch(text):
        listed = [_exactly(symbols) for symbols in re.findall(_SYMBOLS, text)]
        return [*listed, Output(_COLORS, 1, "any")] if match["chosen"] else listed
    if match := _REPEATED.fullmatch(text):
        return [Output(_letters(match["symbols"]), None, "repeated")]
    if match := _OF_SYMBOL.fullmatch(text):
        return [Output(_letters(match["symbols"]), _amount(match), "one type")]
    if match := _COMBINED.fullmatch(text):
        return [Output(_letters(match["symbols"] or "") or _COLORS, _amount(match), "any")]
    if match := _DIFFERENT.fullmatch(text):
        return [Output(_COLORS, _amount(match), "all different")]
    if match := _OF_ONE_TYPE.fullmatch(text):
        output = Output(_COLORS if match["sort"] == "color" else _TYPES, _amount(match), "one type")
        # Such as "any color that a land you control could produce": there may be none.
        return [output] if _ALWAYS_AVAILABLE.fullmatch(match["which"]) else [output, NOTHING]
    return None


def _letters(symbols: str) -> str:
    return "".join(re.findall(r"\{(.)\}", symbols))


def _exactly(symbols: str) -> Output:
    return Output(_letters(symbols), symbols.count("{"), "exact")


def _amount(match: re.Match[str]) -> int | None:
    return None if " for each " in match.string else NUMBERS.get(match["amount"])
