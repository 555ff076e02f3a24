"""The hooks of an active run: starting implementations, gathering outcomes, and what is shown and written last."""

import gc
import json
import signal
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import pytest

from ..adapters import descendants
from ..errors import UserError
from ..node_ids import ROOT
from ..reports.folder import check_report_folder, write_reports
from ..roles.base import Test
from ..roles.converter.suite import ConverterSuite
from ..roles.tally import Results
from .job_run import JobRun
from .nodes import JobCollector, TestFailed, TestItem
from .plan import Plan
from .reading import FileReading
from .terminal import Terminal

_RUN_MARK = "mtgr"


class ConformanceRun:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._config, self._plan = config, plan
        self._is_worker = hasattr(config, "workerinput")
        descendants.run_mark = getattr(config, "workerinput", {}).get(_RUN_MARK, descendants.run_mark)
        self._has_lost_a_worker = False
        self._runs: list[JobRun] = []
        self._tests: dict[str, tuple[JobRun, Test]] = {}  # by node id
        self._terminal = Terminal(config, plan)
        self._terminal.notes += [note for job in plan.jobs if job.known for note in job.known.notes]
        config.pluginmanager.register(self._terminal, "mtgr-conformance-terminal")
        self._report_dir = config.option.mtgr_report and config.invocation_params.dir / config.option.mtgr_report
        if self._report_dir:
            check_report_folder(self._report_dir, [job.impl.label for job in plan.jobs])

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        self._treat_termination_as_interrupt()
        # An xdist controller starts each implementation too, so that one which cannot start is one error.
        for job in self._plan.jobs:
            try:
                suite = job.open_suite(self._plan.corpus)
                if self._config.pluginmanager.has_plugin("dsession"):
                    suite.close()
                else:
                    self._config.add_cleanup(suite.close)
                self._runs.append(run := JobRun(job, suite))
            except UserError as error:
                raise pytest.UsageError(str(error)) from None
            self._tests |= {f"{ROOT}::{run.label}::{id}": (run, test) for id, test in run.tests.items()}
        self._terminal.expect(self._tests.keys())
        if converters := {run.label: run.suite for run in self._runs if isinstance(run.suite, ConverterSuite)}:
            self._config.pluginmanager.register(FileReading(self._config, converters), "mtgr-conformance-files")

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        """xdist may kill a worker before it has killed its children."""
        node.workerinput[_RUN_MARK] = mark = descendants.new_mark()
        self._config.add_cleanup(partial(descendants.kill_marked, mark))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, error: object) -> None:
        self._has_lost_a_worker |= error is not None

    def _treat_termination_as_interrupt(self) -> None:
        """Children are then killed, and reports written, when CI cancels the job or the terminal closes."""
        for name in ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ():
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                self._config.add_cleanup(partial(_restore_default, number))

    def pytest_report_header(self) -> list[str]:
        return [
            f"mtgr: {run.label} at level {run.job.impl.level}; "
            f"capabilities: {', '.join(run.suite.profile.capabilities) or 'none'}"
            for run in self._runs
        ]

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        for run in self._runs if isinstance(collector, pytest.Session) else ():
            tests = list(run.tests.values())
            report.result.append(
                JobCollector.from_parent(collector, plan=self._plan, job=run.job, suite=run.suite, tests=tests)
            )
        return report

    def pytest_collection_finish(self) -> None:
        if not self._config.args:  # with none of the user's tests to disturb
            gc.freeze()  # the corpus and its items live to the end, and scanning them again and again is slow

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """A report's own attributes reach an xdist controller, and unlike user properties they stay out of JUnit."""
        report = yield
        if isinstance(item, TestItem) and report.when == "call":
            if isinstance(report.longrepr, tuple):  # a skip's place, whose absolute path JUnit would keep
                report.longrepr = ROOT, 1, report.longrepr[2]
            if item.start_error:
                vars(report)["mtgr_start_error"] = item.start_error
            failed_outside_the_judge = report.failed and not (call.excinfo and call.excinfo.type is TestFailed)
            if item.outcome and not failed_outside_the_judge:
                vars(report).update(mtgr_outcome=json.dumps(item.outcome), mtgr_status=item.outcome["status"])
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._is_worker or report.nodeid not in self._tests:  # a worker's error would not be shown
            return
        if error := getattr(report, "mtgr_start_error", None):
            raise pytest.UsageError(error)
        run, test = self._tests[report.nodeid]
        run.note(test, report)

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if self._is_worker or not any(run.outcomes for run in self._runs):
            if self._has_lost_a_worker and exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
                self._terminal.notes.append("FAILED: a worker crashed before any .mtgr test ran")
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
            return
        results: list[Results] = []
        updating = self._config.option.mtgr_update_known
        for run in self._runs:
            if run.job.known and updating:
                with self._as_usage_error(session):
                    self._terminal.notes.append(run.update_known())
            for fault in run.faults(updating):
                self._terminal.notes.append(f"FAILED: {fault}")
                session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
            results.append(run.results(self._plan.corpus, interrupted=exitstatus == pytest.ExitCode.INTERRUPTED))
            self._terminal.notes += run.level_advice(results[-1])
        self._terminal.results = results
        if self._report_dir:
            with self._as_usage_error(session):
                self._terminal.notes.append(f"report: {write_reports(self._report_dir, results, self._plan.corpus)}")

    @contextmanager
    def _as_usage_error(self, session: pytest.Session) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._terminal.notes.append(f"ERROR: {error}")
            session.exitstatus = pytest.ExitCode.USAGE_ERROR


def _restore_default(number: int) -> None:
    signal.signal(number, signal.SIG_DFL)
