"""Which source's mana was spent, as far as a file can tell: it records a type of mana, not which one of that type."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

UNKNOWN = "an unknown source"  # of an `add` that names no object
UNRECORDED = "an unrecorded source"  # of mana with no `add`
MAX_LISTED = 20  # candidates for one portion; the rest are counted, or the trail would grow quadratically

Portion = dict[str, Any]


class Pools:
    """Both players' pools."""

    def __init__(self) -> None:
        self._pools: dict[tuple[str, str], TypePool] = {}

    def add(self, player: str, mana: Iterable[str], source: str) -> None:
        for letter, count in Counter(mana).items():
            self._pool(player, letter).add(source, count)

    def take(self, player: str, mana: Iterable[str], may_be_unrecorded: bool) -> list[Portion]:
        return [
            portion
            for letter, count in Counter(mana).items()
            for portion in self._pool(player, letter).take(count, may_be_unrecorded)
        ]

    def take_and_keep(
        self, player: str, taken: Iterable[str], kept: Iterable[tuple[str, str]], may_be_unrecorded: bool
    ) -> tuple[list[Portion], list[Portion]]:
        """The portions of each. A kept mana is a type and the source that the file names, perhaps not its own."""
        traced: Counter[tuple[str, str]] = Counter()
        untraced: Counter[str] = Counter()
        for letter, source in kept:
            if source != UNKNOWN and self._pool(player, letter).withdraw(source):
                traced[letter, source] += 1
            else:
                untraced[letter] += 1
        taken_from, kept_from = self.take(player, taken, may_be_unrecorded), []
        for letter, count in untraced.items():
            kept_from += self._pool(player, letter).portions(count, may_be_unrecorded)
        for (letter, source), count in traced.items():
            self._pool(player, letter).add(source, count)
            kept_from.append(_portion(letter, count, [source]))
        return taken_from, kept_from

    def _pool(self, player: str, letter: str) -> "TypePool":
        return self._pools.setdefault((player, letter), TypePool(letter))


class TypePool:
    """One player's mana of one type.

    A source surely paid what the rest of the pool could not. Until the pool is empty, any source that has added to it
    may still have mana there.
    """

    def __init__(self, letter: str) -> None:
        self._letter = letter
        self._total = 0
        self._sources: dict[str, None] = {}  # since the pool was last empty, oldest first
        self._mixed = 0  # how many of those, from the oldest, shared the pool when some of it was taken
        self._surely_left: dict[str, int] = {}
        self._untraced = 0  # the rest of the total

    def add(self, source: str, count: int) -> None:
        self._sources[source] = None
        self._surely_left[source] = self._surely_left.get(source, 0) + count
        self._total += count

    def withdraw(self, source: str) -> bool:
        """Takes out one mana that the file says is this source's, unless the source can have none here."""
        if source in self._surely_left:
            self._surely_left[source] -= 1
            if not self._surely_left[source]:
                del self._surely_left[source]
                if not self._mixed:
                    del self._sources[source]
        elif self._untraced and source in self._sources:
            self._untraced -= 1
        else:
            return False
        self._total -= 1
        self._forget_sources_if_empty()
        return True

    def take(self, count: int, may_be_unrecorded: bool) -> list[Portion]:
        if may_be_unrecorded:
            return self.portions(count, may_be_unrecorded)
        if count > self._total:
            self.add(UNRECORDED, count - self._total)
        portions = self.portions(count, may_be_unrecorded)
        self._mixed = self._candidates(count)
        self._total -= count
        self._surely_left = {source: left - count for source, left in self._surely_left.items() if left > count}
        self._untraced = self._total - sum(self._surely_left.values())
        self._forget_sources_if_empty()
        return portions

    def portions(self, count: int, may_be_unrecorded: bool) -> list[Portion]:
        """Whose `count` of this mana would be. A portion that names several sources came from among them."""
        if may_be_unrecorded or count > self._total:
            # Any amount may have been added or spent off the record, so nothing is certain.
            return [_portion(self._letter, count, [*_listed(self._sources, len(self._sources)), UNRECORDED])]
        others = self._total - count
        sure = {source: left - others for source, left in self._surely_left.items() if left > others}
        portions = [_portion(self._letter, amount, [source]) for source, amount in sure.items()]
        if rest := count - sum(sure.values()):
            portions.append(_portion(self._letter, rest, _listed(self._sources, self._candidates(count))))
        return portions

    def _candidates(self, count: int) -> int:
        return len(self._sources) if count < self._total and len(self._sources) > 1 else self._mixed

    def _forget_sources_if_empty(self) -> None:
        if not self._total:
            self._sources, self._mixed = {}, 0


def _portion(letter: str, count: int, sources: list[str]) -> Portion:
    certain = len(sources) == 1 and sources[0] not in (UNKNOWN, UNRECORDED)
    return {"mana": f"{{{letter}}}" * count, "sources": sources, "certain": certain}


def _listed(sources: Iterable[str], count: int) -> list[str]:
    more = [f"{count - MAX_LISTED:,} more"] if count > MAX_LISTED else []
    return [*islice(sources, min(count, MAX_LISTED)), *more]
