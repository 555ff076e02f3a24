"""What a run shows in the terminal: its progress, a few failures in full, and a summary of each implementation."""

from collections.abc import Collection, Generator
from functools import partial
from operator import itemgetter
from typing import Any

import pytest

from ..excerpts import one_line
from ..node_ids import ROOT
from ..reports.causes import causes
from ..reports.terminal import summary
from ..roles.tally import Results
from .cause_commands import command_for
from .plan import Plan
from .short_output import Progress, failures_that_fit, lines_per_summary

_LETTERS = {
    "passed": ("passed", ".", "PASSED"),
    "failed": ("failed", "F", "FAILED"),
    "known-failure": ("xfailed", "x", "XFAIL"),
    "skipped": ("skipped", "s", "SKIPPED"),
    "undecided": ("undecided", "u", "UNDECIDED"),
}


class Terminal:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._config, self._plan = config, plan
        self.results: list[Results] = []
        self.notes: list[str] = []
        self._node_ids: Collection[str] = ()
        self._progress = Progress(0, 80)
        self._all_failures: list[pytest.TestReport] = []

    def expect(self, node_ids: Collection[str]) -> None:
        self._node_ids = node_ids

    def pytest_sessionstart(self) -> None:
        if self._config.pluginmanager.has_plugin("terminalreporter"):
            self._progress = Progress(len(self._node_ids), self._config.get_terminal_writer().fullwidth)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        if not (status := getattr(report, "mtgr_status", None)):
            return None
        category, letter, word = _LETTERS["failed" if report.failed else status]
        return category, self._progress.letter(letter), word

    @pytest.hookimpl(wrapper=True, tryfirst=True)  # outermost, so that the summaries follow pytest's list of failures
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, None, None]:
        summaries = self._summaries()
        self._all_failures = terminalreporter.stats.get("failed", [])
        ours = [report for report in self._all_failures if report.nodeid in self._node_ids]
        shown = ours
        if not self._config.option.mtgr_all_failures:
            lines_used = self._progress.lines + len(self.notes) + sum(len(lines) + 2 for _, lines in summaries)
            shown = failures_that_fit(ours, self._examples(ours), lines_used)
        if len(shown) < len(ours):
            terminalreporter.stats["failed"] = self._others() + shown
            self.notes.insert(
                0, f"{len(shown)} of {len(ours):,} failures are shown in full; --mtgr-all-failures prints all"
            )
        try:
            yield
        finally:
            if self._all_failures:
                terminalreporter.stats["failed"] = self._all_failures
        for name, lines in summaries:
            terminalreporter.write_sep("=", f".mtgr conformance: {name}")
            for line in lines:
                terminalreporter.write_line(line)
        for note in self.notes:
            terminalreporter.write_line(one_line(note))

    @pytest.hookimpl(specname="pytest_terminal_summary")  # between pytest's failures in full and its short list
    def pytest_before_the_short_summary(self, terminalreporter: Any) -> None:
        if terminalreporter.stats.get("failed", self._all_failures) is not self._all_failures:
            list_was_asked_for = self._config.option.reportchars != "fE"
            terminalreporter.stats["failed"] = self._all_failures if list_was_asked_for else self._others()

    def _others(self) -> list[pytest.TestReport]:
        return [report for report in self._all_failures if report.nodeid not in self._node_ids]

    def _summaries(self) -> list[tuple[str, list[str]]]:
        max_lines = None if self._config.option.mtgr_all_failures else lines_per_summary(len(self._plan.jobs))
        return [
            (
                job.impl.label,
                summary(
                    results, partial(command_for, self._config, self._plan.rerun, job.impl.printed_spec), max_lines
                ),
            )
            for job, results in zip(self._plan.jobs, self.results, strict=False)  # there are none if no test ran
        ]

    def _examples(self, failures: list[pytest.TestReport]) -> list[pytest.TestReport]:
        """The shortest case of each cause: first each implementation's first cause, and so on."""
        by_node_id = {report.nodeid: report for report in failures}
        ranked = [(rank, cause) for results in self.results for rank, cause in enumerate(causes(results))]
        node_ids = [f"{ROOT}::{cause.label}::{cause.example}" for _, cause in sorted(ranked, key=itemgetter(0))]
        return [by_node_id[node_id] for node_id in node_ids if node_id in by_node_id]
