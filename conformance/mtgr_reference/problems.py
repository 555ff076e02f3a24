"""What the reference reports."""

from typing import NamedTuple

LEVELS = ("core", "decision", "card")


class Problem(NamedTuple):
    line: int
    check: int | None  # None above core
    level: str
    requirement: str
    message: str


def in_order(problems: list[Problem]) -> list[Problem]:
    """By line, then by check, with the decisions' problems after the numbered ones."""
    return sorted(problems, key=lambda problem: (problem.line, problem.check is None, problem.check))
