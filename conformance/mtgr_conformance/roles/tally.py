"""Counting outcomes. Only a pass counts as one: not a known failure, and not a skip."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from .answers import DECLINED

Results = dict[str, Any]  # a results file, as schemas/results.json has it
SavedOutcome = dict[str, Any]  # one of its outcomes

FAILING = ("failed", "known-failure")


class Tally(NamedTuple):
    passed: int = 0
    failed: int = 0
    known: int = 0  # among the failed
    skipped: int = 0
    declined: int = 0  # among the skipped
    undecided: int = 0

    @property
    def graded(self) -> int:
        return self.passed + self.failed + self.skipped

    @property
    def is_unsupported(self) -> bool:
        """A writer that lacks a feature still writes the few records on it that do not use it."""
        return self.declined > 0 and 2 * self.declined >= self.graded


def is_declined(outcome: SavedOutcome) -> bool:
    return outcome.get("reason") == DECLINED


def tally(outcomes: Iterable[SavedOutcome]) -> Tally:
    count: Counter[str] = Counter()
    for outcome in outcomes:
        count[outcome["status"]] += 1
        count[DECLINED] += is_declined(outcome)
    known = count["known-failure"]
    return Tally(count["passed"], count["failed"] + known, known, count["skipped"], count[DECLINED], count["undecided"])


def outcomes_of(results: Results, role: str) -> list[SavedOutcome]:
    return [outcome for outcome in results["outcomes"] if outcome["role"] == role]


def decision_of(item: str) -> str:
    return item.partition(".")[0]


def row_order(row: str) -> tuple[str, int, str]:
    return decision_of(row), len(row), row


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def without_empty(**fields: object) -> SavedOutcome:
    return {name: value for name, value in fields.items() if value}
