"""Finding lines without going through them all.

A record with no priority lines can keep thousands of windows open, and each asks about the lines since it opened.
"""

from bisect import bisect_right
from collections.abc import Hashable
from typing import Any

from .. import record as r


class LineIndex:
    """Lines filed under keys, in the file's order, each with an amount."""

    def __init__(self) -> None:
        self._lines: dict[Hashable, list[tuple[r.Line[Any], int]]] = {}  # each with the total up to and including it

    def add(self, key: Hashable, line: r.Line[Any], amount: int = 1) -> None:
        filed = self._lines.setdefault(key, [])
        filed.append((line, amount + (filed[-1][1] if filed else 0)))

    def first_after(self, key: Hashable, number: int) -> r.Line[Any] | None:
        filed, start = self._lines.get(key, []), self._count_up_to(key, number)
        return filed[start][0] if start < len(filed) else None

    def total_after(self, key: Hashable, number: int) -> int:
        if key not in self._lines:
            return 0
        filed, start = self._lines[key], self._count_up_to(key, number)
        return filed[-1][1] - (filed[start - 1][1] if start else 0)

    def _count_up_to(self, key: Hashable, number: int) -> int:
        return bisect_right(self._lines.get(key, []), number, key=lambda filed: filed[0].number)
