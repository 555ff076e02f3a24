"""Which source's mana was spent, as far as a file can tell: it records a type of mana, not which one of that type."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

UNKNOWN = "an unknown source"  # of an `add` that names no object
UNRECORDED = "an unrecorded source"  # of mana with no `add`
MAX_LISTED = 20  # candidates for one portion; the rest are counted, or the trail would grow quadratically

Portion = dict[str, Any]


class TypePool:
    """One player's mana of one type.

    A source surely paid what the rest of the pool could not. Until the pool is empty, any source that has added to it
    may still have mana there.
    """

    def __init__(self, letter: str) -> None:
        self._symbol = f"{{{letter}}}"
        self._total = 0
        self._sources: dict[str, None] = {}  # since the pool was last empty, oldest first
        self._mixed = 0  # how many of those, from the oldest, shared the pool when some of it was taken
        self._surely_left: dict[str, int] = {}

    def add(self, source: str, count: int) -> None:
        self._sources[source] = None
        self._surely_left[source] = self._surely_left.get(source, 0) + count
        self._total += count

    def take(self, count: int, may_be_unrecorded: bool) -> list[Portion]:
        """Portions of `count` mana. One that names several sources came from among them."""
        if may_be_unrecorded:
            # Any amount may have been added or spent off the record, so nothing is certain.
            return [self._portion(count, [*_listed(self._sources, len(self._sources)), UNRECORDED])]
        if count > self._total:
            self.add(UNRECORDED, count - self._total)
        self._total -= count
        if self._total and len(self._sources) > 1:
            self._mixed = len(self._sources)
        sure = {source: left - self._total for source, left in self._surely_left.items() if left > self._total}
        portions = [self._portion(amount, [source]) for source, amount in sure.items()]
        if rest := count - sum(sure.values()):
            portions.append(self._portion(rest, _listed(self._sources, self._mixed)))
        self._surely_left = {source: left - count for source, left in self._surely_left.items() if left > count}
        if not self._total:
            self._sources, self._mixed = {}, 0
        return portions

    def _portion(self, count: int, sources: list[str]) -> Portion:
        certain = len(sources) == 1 and sources[0] not in (UNKNOWN, UNRECORDED)
        return {"mana": self._symbol * count, "sources": sources, "certain": certain}


def _listed(sources: Iterable[str], count: int) -> list[str]:
    more = [f"{count - MAX_LISTED:,} more"] if count > MAX_LISTED else []
    return [*islice(sources, min(count, MAX_LISTED)), *more]
