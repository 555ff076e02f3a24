"""Collectors and items. They stand for no file of the user's, so their node ids are the same in every project."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from ..errors import UserError
from ..excerpts import visible, without_ci_commands
from ..node_ids import ROOT
from ..private_paths import in_ci, without_folders
from ..roles.answers import Outcome
from ..roles.base import Role, Suite, Test, TestResult
from ..roles.tally import SavedOutcome
from .plan import Job, Plan

CAPTURE_SHOWN = 10_000  # characters, from the end
MAX_TIMEOUTS_IN_A_ROW = 5
NOT_RUN = "not run after repeated timeouts"
_LEFT_OUT = "In CI they are left out. Run it on your own machine, or with --mtgr-publish-private."


class TestFailed(Exception):
    pass


class JobCollector(pytest.Collector):
    def __init__(self, *, plan: Plan, job: Job, suite: Suite, tests: list[Test], **kwargs: Any) -> None:
        super().__init__(name=job.impl.label, nodeid=f"{ROOT}::{job.impl.label}", **kwargs)
        self.plan, self.job, self.suite, self._tests = plan, job, suite, tests
        self.virtual_file = self.path / ROOT
        self.timeouts_in_a_row: Counter[Role] = Counter()
        self.add_marker("mtgr")

    def collect(self) -> Iterator["TestItem"]:
        tags = {tag for test in self._tests for tag in (test.role.name, *test.markers)}
        marks = {tag: getattr(pytest.mark, f"mtgr_{tag}") for tag in tags}
        for test in self._tests:
            item = TestItem.from_parent(self, name=test.id, test=test, owner=self)
            for tag in (test.role.name, *test.markers):
                item.add_marker(marks[tag])
            yield item


class TestItem(pytest.Item):
    outcome: SavedOutcome | None = None
    start_error: str | None = None

    def __init__(self, *, test: Test, owner: JobCollector, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.test, self.owner = test, owner

    def runtest(self) -> None:
        known = self.owner.job.known
        updating = known is not None and self.config.option.mtgr_update_known
        listed_reason = known.reason_for(self.test.id) if known else None
        result = self._result(is_listed=listed_reason is not None)
        self.outcome = result.outcome
        status, reason = result.outcome["status"], result.outcome.get("reason")
        if status == "failed" and (listed_reason is not None or updating):
            self.outcome["status"] = "known-failure"
            pytest.xfail(visible(f"known failure: {listed_reason or reason}"))
        if status == "failed":
            # With the implementation's frames, --pdb opens where it crashed.
            frames = result.exception.__traceback__ if result.exception else None
            if result.private:
                self.add_report_section("call", "private details", _LEFT_OUT if in_ci() else result.private)
            raise TestFailed(result.explain()).with_traceback(frames)
        if status == "skipped" and "advice" in result.outcome:
            pytest.skip(f"{reason}: {result.outcome['advice']}")
        if status != "passed":
            pytest.skip(f"undecided: {reason}" if status == "undecided" else str(reason))
        if known and self.test.id in known.reasons and not updating:
            raise TestFailed(
                f"stale-known-failure: the case passes, but {known.path} lists it\n\n"
                "Remove its line, or run with --mtgr-update-known."
            )

    def _result(self, is_listed: bool) -> TestResult:
        suite, test, timeouts = self.owner.suite, self.test, self.owner.timeouts_in_a_row
        if timeouts[test.role] >= MAX_TIMEOUTS_IN_A_ROW:
            return suite.unjudged(test, Outcome("skipped", NOT_RUN))
        os.environ.pop("PYTEST_CURRENT_TEST", None)  # it would tell a Python implementation the verdict
        try:
            result = suite.run(test)
        except UserError as error:
            self.start_error = str(error)
            raise TestFailed(str(error)) from None
        except pytest.fail.Exception as error:  # from pytest-timeout, while we wait for a child
            result = suite.unjudged(test, Outcome("failed", "timeout"), str(error))
        if result.outcome.get("reason") != "timeout":
            if result.outcome["status"] != "skipped":
                timeouts[test.role] = 0
        elif not is_listed:  # a list of known hangs lets the run get past them
            timeouts[test.role] += 1
        return result

    def add_report_section(self, when: str, key: str, content: str) -> None:
        """pytest keeps what each item printed until the run ends, so keep little of it."""
        if content:
            left_out = len(content) - CAPTURE_SHOWN
            note = f"({left_out:,} characters left out)\n" if left_out > 0 else ""
            super().add_report_section(when, key, note + without_ci_commands(visible(content[-CAPTURE_SHOWN:])))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.xfail.Exception):
            return str(excinfo.value)  # pytest would spend a tenth of a second on a traceback that nobody sees
        if not isinstance(excinfo.value, TestFailed):
            return super().repr_failure(excinfo, style)
        impl = self.owner.job.impl
        if not self.config.getoption("xmlpath", None):
            return f"{excinfo.value}\n\n{self._rerun(impl.printed_spec)}"
        failure = str(excinfo.value).replace(impl.spec, impl.public_spec)  # JUnit files get published
        return without_folders(f"{failure}\n\n{self._rerun(impl.public_spec)}")

    def _rerun(self, spec: str) -> str:
        arguments = shlex.join([f"--impl={spec}", self.nodeid])
        return f"Run it again:\n  {self.owner.plan.rerun} {visible(arguments)}"

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.owner.virtual_file, 0, f"{self.owner.name}::{self.name}"
