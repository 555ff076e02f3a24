"""Counts of one thing among others, and a Markdown table of them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass


@dataclass
class Share:
    count: int = 0
    total: int = 0

    def add(self, counts: bool) -> None:
        self.count += counts
        self.total += 1

    def __str__(self) -> str:
        return f"{self.count:,} of {self.total:,}"

    @property
    def percent(self) -> str:
        """Rounded down, so that 100% means all."""
        return f"{math.floor(1000 * self.count / self.total) / 10}% of {self.total:,}"


def table(title: str, cells: Mapping[tuple[str, str], str]) -> Iterator[str]:
    """`cells` are by row and column. The table follows an empty line."""
    columns = list(dict.fromkeys(column for _, column in cells))
    rows = [[title, *columns]]
    rows += [[row, *(cells.get((row, column), "") for column in columns)] for row in sorted({row for row, _ in cells})]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    if cells:
        yield ""
        for row in rows:
            yield f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |"
