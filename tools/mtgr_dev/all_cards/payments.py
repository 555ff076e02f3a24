"""Right ways to pay a mana cost."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from .oracle import NotUnderstood
from .scene import YOU, Scene, Way, braces

MANA_COST = r"(?:\{[\dWUBRGCSXP/]+\})+"
VARIABLE = 2  # the value of X, and of any amount that is counted
_MOST_MANA = 30


@dataclass(frozen=True)
class Payment:
    mana: str = ""  # a letter for each mana
    announced: tuple[tuple[str, str], ...] = ()  # each split symbol, and the part of it that is paid
    life: int = 0
    has_x: bool = False
    is_snow: bool = False

    def announce(self, scene: Scene, subject: str) -> None:
        if scene.way is Way.ARENA:
            return
        if self.has_x:
            scene.write(f"{subject} choose x {VARIABLE}")
        for symbol, part in self.announced:
            scene.write(f"{subject} choose symbol {{{symbol}}} {'life' if part == 'P' else f'{{{part}}}'}")

    def make_mana(self, scene: Scene) -> None:
        for letter in self.mana:
            scene.tap_land(letter, snow=self.is_snow)

    def pay(self, scene: Scene, id: str) -> None:
        if self.mana:
            scene.write(f"{YOU} pay {braces(self.mana)} by cost:{id}")
        if self.life:
            scene.change_life(YOU, -self.life, id if scene.way is Way.ARENA else f"cost:{id}")


def symbols_of(cost: str) -> list[str]:
    if not re.fullmatch(f"(?:{MANA_COST})?", cost) or "{C/P}" in cost:  # the format cannot announce {C/P}
        raise NotUnderstood(cost)
    symbols = re.findall(r"\{(.*?)\}", cost)
    if sum(int(symbol) for symbol in symbols if symbol.isdigit()) > _MOST_MANA:
        raise NotUnderstood(cost)
    return symbols


def reduced(cost: str, amount: int) -> str | None:
    """None if the cost has no generic mana."""
    generic = re.search(r"\{(\d+)\}", cost)
    return cost.replace(generic[0], f"{{{max(int(generic[1]) - amount, 0)}}}", 1) if generic else None


def _needs(parts: Sequence[str]) -> tuple[str, int]:
    """The typed mana and the generic amount of a cost whose split symbols have each been reduced to one part."""
    generic = sum(int(part) if part.isdigit() else {"X": VARIABLE, "S": 1}.get(part, 0) for part in parts)
    return "".join(part for part in parts if part in "WUBRGC"), generic


def right_payments(cost: str, random: Random, generic_from: str = "WUBRGC") -> list[Payment]:
    """One that pays each split symbol with its first part and, if there are any, one with the last part."""
    symbols = symbols_of(cost)
    payments = []
    for choice in (0, -1) if "/" in cost else (0,):
        parts = [symbol.split("/")[choice] for symbol in symbols]
        typed, generic = _needs(parts)
        payments.append(
            Payment(
                mana=typed + "".join(random.choices(generic_from, k=generic)),
                announced=tuple((symbol, part) for symbol, part in zip(symbols, parts, strict=True) if "/" in symbol),
                life=2 * parts.count("P"),
                has_x="X" in symbols,
                is_snow="S" in symbols,
            )
        )
    return payments


def could_pay(mana: str, cost: str) -> bool:
    """Whether some choice of X and of each split symbol's part makes this mana the whole payment."""
    for parts in itertools.product(*(symbol.split("/") for symbol in symbols_of(cost) if symbol != "X")):
        typed, generic = _needs(parts)
        spare = len(mana) - len(typed) - generic
        if Counter(typed) <= Counter(mana) and (spare >= 0 if "{X}" in cost else spare == 0):
            return True
    return False
