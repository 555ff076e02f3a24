"""What the checker reports."""

from typing import NamedTuple

from . import limits

LEVELS = ("core", "decision", "card")


class Problem(NamedTuple):
    line: int
    check: int | None
    level: str
    requirement: str
    message: str


class SyntaxFaults:
    """The check 1 faults that stop a game's replay. A line keeps its first, as any other follows from it."""

    def __init__(self) -> None:
        self.by_line: dict[int, Problem] = {}

    def report(self, line: int, requirement: str, message: str) -> None:
        if line not in self.by_line and limits.has_room(len(self.by_line)):
            self.by_line[line] = Problem(line, 1, "core", requirement, message)

    def any_within(self, first: int, last: int) -> bool:
        return any(map(self.by_line.__contains__, range(first, last + 1)))
