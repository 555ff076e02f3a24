"""What has become of one implementation's tests, gathered from pytest's reports."""

import json
from collections import Counter

import pytest

from ..corpus import Corpus
from ..errors import UserError
from ..judge import BREAKDOWNS, Outcome
from ..reports.results import Record, Results, make_results
from ..suites import Suite, Test
from .nodes import MAX_TIMEOUTS_IN_A_ROW, NOT_RUN
from .plan import Job

_FAILING = ("failed", "known-failure")
_SKIPPED_BY_PYTEST = "skipped by pytest"


class JobRun:
    def __init__(self, job: Job, suite: Suite) -> None:
        self.job, self.suite, self.label = job, suite, job.impl.label
        self.tests = {test.id: test for test in job.chosen(suite.tests)}
        self.records: dict[str, Record] = {}  # by test id

    def note(self, test: Test, report: pytest.TestReport) -> None:
        """A test counts even if it ended outside the judge: in a fixture, a plugin or a worker that died."""
        if sent := getattr(report, "mtgr_record", None):
            self.records[test.id] = json.loads(sent)
        elif report.failed and self.records.get(test.id, {}).get("status") != "failed":
            detail = report.longreprtext[-2000:]
            reason = "timeout" if "pytest-timeout" in detail else "crash"
            self.records[test.id] = self.suite.unjudged(test, Outcome("failed", reason), detail).record
        elif report.skipped and test.id not in self.records:
            self.records[test.id] = self.suite.unjudged(test, Outcome("skipped", _SKIPPED_BY_PYTEST)).record

    @property
    def stopped(self) -> str | None:
        roles = {self.tests[id].role for id, record in self.records.items() if record.get("reason") == NOT_RUN}
        return f"{MAX_TIMEOUTS_IN_A_ROW} timeouts in a row in {' and '.join(sorted(roles))}" if roles else None

    def faults(self, updating: bool) -> list[str]:
        """Why the run fails, though perhaps no test did."""
        statuses = {record["status"] for record in self.records.values()}
        faults = []
        if self.stopped:
            advice = "Fix the hang, raise --mtgr-timeout if it is only slow, or list those tests as known failures"
            faults.append(f"{self.label} was stopped after {self.stopped}. {advice}")
        if statuses - {"undecided"} == {"skipped"}:
            faults.append(f"nothing was graded, as every test of {self.label} was skipped")
        return faults if updating else [*faults, *self._stale_patterns().values()]

    def update_known(self) -> str:
        assert self.job.known
        if role := self._role_with_no_answer():
            for id, record in self.records.items():
                if record["status"] == "known-failure" and self.job.known.reason_for(id) is None:
                    record["status"] = "failed"
            raise UserError(
                f"{self.job.known.path} was not updated, as {self.label} gave no verdict in any {role} test. "
                f"`mtgr-conformance smoke` says what to fix"
            )
        answered = {id: r["status"] in _FAILING for id, r in self.records.items() if r["status"] != "skipped"}
        return self.job.known.update(answered, self._stale_patterns())

    def results(self, corpus: Corpus, interrupted: bool) -> Results:
        planned = Counter(test.role for test in self.suite.tests)
        tested = self.suite.tested()._replace(stopped=self.stopped, planned=planned)
        return make_results(corpus, self.label, tested, self.job.selection, self.records, interrupted)

    def _stale_patterns(self) -> dict[str, str]:
        if not self.job.known:
            return {}
        failed: dict[str, bool | None] = {}
        for test in self.suite.tests:
            record = self.records.get(test.id)
            if not record or record.get("reason") in (NOT_RUN, _SKIPPED_BY_PYTEST):
                failed[test.id] = None
            elif record["status"] not in ("skipped", "undecided"):
                failed[test.id] = record["status"] in _FAILING
        return self.job.known.stale_patterns({case.id for case in self.job.cases}, failed)

    def _role_with_no_answer(self) -> str | None:
        failed, answered = set(), set()
        for id, record in self.records.items():
            if record["status"] in _FAILING:
                failed.add(self.tests[id].role)
            if record["status"] != "skipped" and record.get("reason") not in BREAKDOWNS:
                answered.add(self.tests[id].role)
        return min(failed - answered, default=None)
