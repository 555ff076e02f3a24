"""Which source's mana was spent, as far as a file can tell: it records a type of mana, not which one of that type."""

from dataclasses import dataclass
from typing import Any

UNRECORDED = "an unrecorded source"
SEVERAL = "one of many earlier sources"
MAX_SOURCES = 20  # told apart, in one type of mana in one pool


@dataclass
class _Bounds:
    least: int = 0
    most: int = 0


class TypePool:
    """One player's mana of one type, with bounds on how much of each source's is left."""

    def __init__(self, letter: str) -> None:
        self._symbol = f"{{{letter}}}"
        self._total = 0
        self._left: dict[str, _Bounds] = {}

    def add(self, source: str, count: int) -> None:
        if source not in self._left and len(self._left) >= MAX_SOURCES:
            self._left = {SEVERAL: _Bounds(self._total, self._total)}
        bounds = self._left.setdefault(source, _Bounds())
        bounds.least += count
        bounds.most += count
        self._total += count

    def take(self, count: int, may_be_unrecorded: bool) -> list[dict[str, Any]]:
        """Portions of `count` mana. One that names several sources came from among them."""
        if may_be_unrecorded:
            # Any amount may have been added or spent off the record, so nothing is certain.
            return [self._portion(count, [*self._left, UNRECORDED])]
        if count > self._total:
            self.add(UNRECORDED, count - self._total)
        self._total -= count
        all_most = sum(bounds.most for bounds in self._left.values())
        certain = {
            source: max(0, bounds.least - self._total, count - (all_most - bounds.most))
            for source, bounds in self._left.items()
        }
        portions = [self._portion(amount, [source]) for source, amount in certain.items() if amount]
        if rest := count - sum(certain.values()):
            portions.append(self._portion(rest, [s for s, bounds in self._left.items() if bounds.most > certain[s]]))
        for source, bounds in self._left.items():
            bounds.least = max(0, bounds.least - certain[source] - rest)
            bounds.most = min(bounds.most - certain[source], self._total)
        self._left = {source: bounds for source, bounds in self._left.items() if bounds.most}
        return portions

    def _portion(self, count: int, sources: list[str]) -> dict[str, Any]:
        return {"mana": self._symbol * count, "sources": sources, "certain": len(sources) == 1}
