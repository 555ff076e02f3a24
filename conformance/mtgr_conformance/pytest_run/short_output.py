"""Keeps a run's default output short, however many of its tests fail. JUnit and the reports are not affected."""

from collections import Counter
from typing import Any

import pytest

from ..private_paths import in_ci

MAX_LINES = 300
MAX_PROGRESS_LINES = 50
_MAX_EXAMPLES = 5
_PYTESTS_OWN_LINES = 30  # its header, section titles and totals


class Progress:
    """With more tests than the progress lines hold, each letter stands for several tests with that result."""

    def __init__(self, tests: int, width: int) -> None:
        per_line = max(width - len(" [100%]") - 1, 20)
        self.tests_per_letter = tests // (per_line * MAX_PROGRESS_LINES) + 1
        self.lines = tests // self.tests_per_letter // per_line + 1
        self._seen: Counter[str] = Counter()

    def letter(self, letter: str) -> str:
        self._seen[letter] += 1
        return letter if (self._seen[letter] - 1) % self.tests_per_letter == 0 else ""


def lines_per_summary(implementations: int) -> int:
    """A lone summary leaves room for failures in full."""
    return (MAX_LINES - _PYTESTS_OWN_LINES - MAX_PROGRESS_LINES) // max(implementations, 2) - 4


def failures_that_fit(
    failures: list[pytest.TestReport], examples: list[pytest.TestReport], lines_used: int
) -> list[pytest.TestReport]:
    """All of them if there is room or only one, or else as many as fit of the examples, which show one cause each."""
    room = MAX_LINES - _PYTESTS_OWN_LINES - lines_used
    # In CI, pytest's short summary repeats each failure whole.
    copies = 2 if in_ci() else 1
    if len(failures) == 1 or sum(copies * _lines(report) + 1 for report in failures) <= room:
        return failures
    shown = []
    for report in (examples or failures)[:_MAX_EXAMPLES]:
        if _lines(report) <= room:
            shown.append(report)
            room -= _lines(report)
    return shown


def _lines(report: Any) -> int:
    return int(2 + report.longreprtext.count("\n") + sum(2 + text.count("\n") for _, text in report.sections))
