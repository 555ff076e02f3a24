"""Mana symbols (CR 107.4) and amounts of mana. A symbol is written without its braces."""

import re
from collections import Counter
from collections.abc import Iterable

Amount = Counter[str]  # by symbol; generic mana counts as that many "1"

_SYMBOL = re.compile(r"\{([0-9]+|[WUBRGCSX]|[WUBRGC2](?:/[WUBRGP])+)\}")
_COLOR_PAIRS = ("W/U", "W/B", "U/B", "U/R", "B/R", "B/G", "R/G", "R/W", "G/W", "G/U")

# The 35 hybrid and Phyrexian symbols, each with the payments that may be announced for it.
SPLIT_SYMBOLS = {
    symbol: ["life" if part == "P" else part for part in symbol.split("/")]
    for symbol in (
        *_COLOR_PAIRS,
        *(f"{pair}/P" for pair in _COLOR_PAIRS),
        *(form.format(color) for form in ("2/{}", "C/{}", "{}/P") for color in "WUBRG"),
    )
}
_BY_PARTS = {tuple(sorted(symbol.split("/"))): symbol for symbol in SPLIT_SYMBOLS}


def as_printed(symbol: str) -> str:
    """A hybrid symbol with its colours in the order that cards have them: W/G is G/W."""
    return _BY_PARTS.get(tuple(sorted(symbol.split("/"))), symbol)


def amount_of(symbols: Iterable[str]) -> Amount:
    """A payment of `life` is no mana, and X may be none."""
    amount: Amount = Counter()
    for symbol in symbols:
        if symbol not in ("life", "X", "0"):
            kind, count = ("1", int(symbol)) if symbol.isdigit() else (symbol, 1)
            amount[kind] = amount.get(kind, 0) + count
    return amount


class ManaCost:
    """A printed cost, or the mana in an activation cost."""

    def __init__(self, text: str) -> None:
        self.symbols: list[str] = _SYMBOL.findall(text)
        self.split = [symbol for symbol in self.symbols if "/" in symbol]
        self.plain = [symbol for symbol in self.symbols if "/" not in symbol]
        self.text = "".join(f"{{{symbol}}}" for symbol in self.symbols)
