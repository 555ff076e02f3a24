"""Mana symbols (CR 107.4) and amounts of mana."""

import re
from collections import Counter
from functools import lru_cache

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


@lru_cache(maxsize=1024)
def amount_in(cost: str) -> Amount:
    """The mana that a text's symbols stand for. The result is shared: do not change it."""
    amount: Amount = Counter()
    for symbol in _SYMBOL.findall(cost):
        if symbol[1:-1].isdigit():
            amount["{1}"] += int(symbol[1:-1])
        else:
            amount[symbol] += 1
    return +amount  # with no entry for {0}


@lru_cache(maxsize=1024)
def includes(cost: str, part: str) -> bool:
    return amount_in(part) <= amount_in(cost)


class ManaCost:
    """A printed cost, or the mana in an activation cost."""

    def __init__(self, text: str) -> None:
        symbols = _SYMBOL.findall(text)
        self.text = "".join(symbols)
        self.split = [symbol for symbol in symbols if "/" in symbol]
        self.plain = "".join(symbol for symbol in symbols if "/" not in symbol)
        self.plain_total = amount_in(self.plain).total()


mana_cost = lru_cache(maxsize=1024)(ManaCost)
