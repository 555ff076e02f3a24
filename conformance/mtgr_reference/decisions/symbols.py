"""Mana symbols (CR 107.4) and amounts of mana."""

import re
from collections import Counter
from collections.abc import Iterable

Amount = Counter[str]  # by symbol; generic mana counts as that many {1}

_SYMBOL = re.compile(r"\{(?:[0-9]+|[WUBRGCSX]|[WUBRGC2](?:/[WUBRGP])+)\}")
_COLOR_PAIRS = ("W/U", "W/B", "U/B", "U/R", "B/R", "B/G", "R/G", "R/W", "G/W", "G/U")

# The 35 hybrid and Phyrexian symbols, each with the payments that may be announced for it.
SPLIT_SYMBOLS = {
    f"{{{parts}}}": ["life" if part == "P" else f"{{{part}}}" for part in parts.split("/")]
    for parts in (
        *_COLOR_PAIRS,
        *(f"{pair}/P" for pair in _COLOR_PAIRS),
        *(form.format(color) for form in ("2/{}", "C/{}", "{}/P") for color in "WUBRG"),
    )
}


def symbols_in(text: str) -> list[str]:
    return _SYMBOL.findall(text)


def amount_of(symbols: Iterable[str]) -> Amount:
    """The mana that plain symbols stand for. `life` stands for none."""
    amount: Amount = Counter()
    for symbol in symbols:
        if symbol[1:-1].isdigit():
            amount["{1}"] += int(symbol[1:-1])
        elif symbol != "life":
            amount[symbol] += 1
    return amount


def amount_in(cost: str) -> Amount:
    return amount_of(symbols_in(cost))


class ManaCost:
    """A printed cost, or the mana in an activation cost."""

    def __init__(self, text: str) -> None:
        symbols = symbols_in(text)
        self.text = "".join(symbols)
        self.split = [symbol for symbol in symbols if "/" in symbol]
        self.plain = amount_of(symbol for symbol in symbols if "/" not in symbol)
        self.plain_total = self.plain.total()
