"""Check 17: every variation is closed."""

from collections.abc import Iterable, Iterator

from .. import record as r
from ..problems import Problem


class VariationCheck:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def watch(self, body: Iterable[r.BodyLine]) -> Iterator[r.BodyLine]:
        """Passes the lines on. Any line no deeper than a `(`, but for its own `)`, leaves it unclosed."""
        opened: list[r.Bracket] = []
        for line in body:
            while opened and not isinstance(line, r.Escape) and line.depth <= opened[-1].depth:
                bracket = opened.pop()
                if line != r.Bracket(0, bracket.depth, open=False):
                    self._report(bracket)
            if isinstance(line, r.Bracket) and line.open:
                opened.append(line)
            yield line
        for bracket in opened:
            self._report(bracket)

    def _report(self, bracket: r.Bracket) -> None:
        self.problems.append(Problem(bracket.number, 17, "core", "variations-close", "the variation is never closed"))
