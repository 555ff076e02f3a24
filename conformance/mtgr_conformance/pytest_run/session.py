"""The hooks of an active run: starting implementations, gathering outcomes, and what is shown and written last."""

import gc
import json
import signal
import threading
from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

import pytest

from ..adapters import Adapter, open_adapter, strays
from ..errors import UserError
from ..excerpts import one_line
from ..reports.folder import check_report_folder, write_reports
from ..reports.results import Record, Results, make_results
from ..reports.terminal import summary_table
from .nodes import CANNOT_START, PROPERTY, CaseItem, JobCollector
from .plan import Plan


class ConformanceRun:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._config, self._plan = config, plan
        self._is_worker = hasattr(config, "workerinput")
        strays.run_mark = getattr(config, "workerinput", {}).get(PROPERTY, strays.run_mark)
        self._adapters: dict[str, Adapter] = {}
        self._records: dict[str, dict[str, Record]] = {job.impl.label: {} for job in plan.jobs}
        self._results: list[Results] = []
        self._notes = [note for job in plan.jobs if job.known for note in job.known.notes]
        self._report_dir = config.option.mtgr_report and config.invocation_params.dir / config.option.mtgr_report
        if self._report_dir:
            check_report_folder(self._report_dir, self._records)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        self._treat_termination_as_interrupt()
        # An xdist controller starts each implementation too, so that one which cannot start is one error.
        for job in self._plan.jobs:
            try:
                adapter = self._adapters[job.impl.label] = open_adapter(job.impl)
            except UserError as error:
                raise pytest.UsageError(str(error)) from None
            if self._config.pluginmanager.has_plugin("dsession"):
                adapter.close()
            else:
                self._config.add_cleanup(adapter.close)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        """xdist may kill a worker before it has killed its children."""
        node.workerinput[PROPERTY] = mark = strays.new_mark()
        self._config.add_cleanup(partial(strays.kill_marked, mark))

    def _treat_termination_as_interrupt(self) -> None:
        """Children are then killed, and reports written, when CI cancels the job or the terminal closes."""
        for name in ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ():
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                self._config.add_cleanup(partial(_restore_default, number))

    def pytest_report_header(self) -> list[str]:
        return [
            f"mtgr: {job.impl.label} at level {job.impl.level}; "
            f"capabilities: {', '.join(sorted(self._adapters[job.impl.label].capabilities)) or 'none'}"
            for job in self._plan.jobs
        ]

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            for job in self._plan.jobs:
                adapter = self._adapters[job.impl.label]
                report.result.append(JobCollector.from_parent(collector, plan=self._plan, job=job, adapter=adapter))
        return report

    def pytest_collection_finish(self) -> None:
        if not self._config.args:  # with none of the user's tests to disturb
            gc.freeze()  # the corpus and its items live to the end, and scanning them again and again is slow

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        if isinstance(item, CaseItem):
            item.following = nextitem

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for name, value in () if self._is_worker else report.user_properties:  # a worker's error would not be shown
            if name == CANNOT_START:
                raise pytest.UsageError(value)
        for label, record in _recorded(report):
            self._records[label][record["case"]] = record

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        if report.skipped and any(record["status"] == "undecided" for _, record in _recorded(report)):
            return "undecided", "u", "UNDECIDED"
        return None

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if self._is_worker or not any(self._records.values()):
            return
        corpus, interrupted = self._plan.corpus, exitstatus == pytest.ExitCode.INTERRUPTED
        try:
            for job in self._plan.jobs:
                label = job.impl.label
                records = self._records[label]
                self._results.append(
                    make_results(corpus, label, self._adapters[label], job.selection, records, interrupted)
                )
                if job.known and self._config.option.mtgr_update_known:
                    judged = {
                        id: r["status"] == "known-failure" for id, r in records.items() if r["status"] != "skipped"
                    }
                    self._notes.append(job.known.update(judged))
            if self._report_dir:
                self._notes.append(f"report: {write_reports(self._report_dir, self._results, corpus)}")
        except UserError as error:
            self._notes.append(f"ERROR: {error}")
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    @pytest.hookimpl(wrapper=True, tryfirst=True)  # outermost, so that the table follows the list of failures
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, None, None]:
        yield
        for results in self._results:
            terminalreporter.write_sep("=", f".mtgr conformance: {results['implementation']['name']}")
            for line in summary_table(results):
                terminalreporter.write_line(line)
        for note in self._notes:
            terminalreporter.write_line(one_line(note))


def _restore_default(number: int) -> None:
    signal.signal(number, signal.SIG_DFL)


def _recorded(report: pytest.TestReport) -> Iterator[tuple[str, Record]]:
    if report.when == "call":
        yield from (json.loads(str(value)) for name, value in report.user_properties if name == PROPERTY)
