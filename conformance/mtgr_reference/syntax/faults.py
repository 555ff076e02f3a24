"""Syntax faults."""

from ..problems import Problem


class Malformed(Exception):
    """A statement is not spelled as the grammar says."""


class SyntaxFaults:
    """A line keeps its first fault, as any other follows from it."""

    def __init__(self) -> None:
        self.by_line: dict[int, Problem] = {}

    def report(self, line: int, requirement: str, message: str) -> None:
        self.by_line.setdefault(line, Problem(line, 1, "core", requirement, message))

    def any_within(self, first: int, last: int) -> bool:
        return not self.by_line.keys().isdisjoint(range(first, last + 1))
