"""What has become of one implementation's tests, gathered from pytest's reports."""

import json
from collections import Counter
from collections.abc import Iterator

import pytest

from ..corpus import Corpus
from ..errors import UserError
from ..reports.results import make_results, verdicts
from ..roles import ROLES
from ..roles.answers import BREAKDOWNS, Outcome
from ..roles.base import Suite, Test
from ..roles.converter.suite import ConverterSuite
from ..roles.tally import FAILING, Results, SavedOutcome, counted, is_declined, tally
from .nodes import MAX_TIMEOUTS_IN_A_ROW, NOT_RUN
from .plan import Job

_SKIPPED_BY_PYTEST = "skipped by pytest"


def _needs_listing(outcome: SavedOutcome) -> bool:
    return outcome["status"] in FAILING or is_declined(outcome)


class JobRun:
    def __init__(self, job: Job, suite: Suite) -> None:
        self.job, self.suite, self.label = job, suite, job.impl.label
        self.tests = {test.id: test for test in job.chosen(suite.tests)}
        self.outcomes: dict[str, SavedOutcome] = {}  # by test id

    def note(self, test: Test, report: pytest.TestReport) -> None:
        """A test counts even if it ended outside the judge: in a fixture, a plugin or a worker that died."""
        if sent := getattr(report, "mtgr_outcome", None):
            self.outcomes[test.id] = json.loads(sent)
        elif report.failed and self.outcomes.get(test.id, {}).get("status") != "failed":
            detail = report.longreprtext[-2000:]
            reason = "timeout" if "pytest-timeout" in detail else "crash"
            self.outcomes[test.id] = self.suite.unjudged(test, Outcome("failed", reason), detail).outcome
        elif report.skipped and test.id not in self.outcomes:
            self.outcomes[test.id] = self.suite.unjudged(test, Outcome("skipped", _SKIPPED_BY_PYTEST)).outcome

    @property
    def stopped(self) -> str | None:
        roles = {self.tests[id].role.name for id, outcome in self.outcomes.items() if outcome.get("reason") == NOT_RUN}
        return f"{MAX_TIMEOUTS_IN_A_ROW} timeouts in a row in {' and '.join(sorted(roles))}" if roles else None

    def faults(self, updating: bool) -> list[str]:
        """Why the run fails, though perhaps no test did."""
        statuses = {outcome["status"] for outcome in self.outcomes.values()}
        faults = []
        if self.stopped:
            advice = "Fix the hang, raise --mtgr-timeout if it is only slow, or list those tests as known failures"
            faults.append(f"{self.label} was stopped after {self.stopped}. {advice}")
        if statuses - {"undecided"} == {"skipped"}:
            faults.append(f"nothing was graded, as every test of {self.label} was skipped")
        faults += self._faults_of_declines(updating)
        if not updating:
            faults += (f"known failures do not excuse a broken build: {each}" for each in self._breakages(updating))
            faults += self._stale_patterns().values()
        return faults

    def update_known(self) -> str:
        assert self.job.known
        if breakage := next(self._breakages(updating=True), None):
            for id, outcome in self.outcomes.items():
                if outcome["status"] == "known-failure" and self.job.known.reason_for(id) is None:
                    outcome["status"] = "failed"
            raise UserError(f"{self.job.known.path} was not updated, as {breakage}")
        answered = {
            id: _needs_listing(r) for id, r in self.outcomes.items() if r["status"] != "skipped" or is_declined(r)
        }
        return self.job.known.update(answered, self._stale_patterns())

    def results(self, corpus: Corpus, interrupted: bool) -> Results:
        planned = Counter(test.role.name for test in self.suite.tests)
        return make_results(
            corpus,
            self.label,
            self.suite.profile,
            self.job.selection,
            planned,
            self.outcomes.values(),
            interrupted,
            self.stopped,
        )

    def level_advice(self, results: Results) -> Iterator[str]:
        """A run is at `card` unless it is told otherwise, and many implementations aim lower."""
        failed = {outcome["role"] for outcome in self.outcomes.values() if outcome["status"] == "failed"}
        for verdict in verdicts(results):
            if (level := verdict.conforms_at) and verdict.role in failed and ROLES[verdict.role].has_levels:
                yield f"The {verdict.title} of {self.label} conforms at {level}; its failures are all at higher levels."
                yield f'To stay at that level, add --mtgr-level={level}, or set level = "{level}" in the config.'

    def _faults_of_declines(self, updating: bool) -> Iterator[str]:
        for role in self.suite.profile.roles:
            counts = tally(outcome for outcome in self.outcomes.values() if outcome["role"] == role.name)
            if counts.is_unsupported:
                yield f"{self.label} declined {counts.declined:,} of {counts.graded:,}, too many for a verdict"
        if (known := self.job.known) and not updating:
            new = [id for id, outcome in self.outcomes.items() if is_declined(outcome) and known.reason_for(id) is None]
            if new:
                yield (
                    f"{self.label} declined {counted(len(new), 'record')} that {known.path} does not list, such as "
                    f"{min(new)}. If that is intended, run with --mtgr-update-known"
                )

    def _stale_patterns(self) -> dict[str, str]:
        if not self.job.known:
            return {}
        failed: dict[str, bool | None] = {}
        for test in self.suite.tests:
            outcome = self.outcomes.get(test.id)
            if not outcome or outcome.get("reason") in (NOT_RUN, _SKIPPED_BY_PYTEST):
                failed[test.id] = None
            elif outcome["status"] == "passed" or _needs_listing(outcome):
                failed[test.id] = _needs_listing(outcome)
        return self.job.known.stale_patterns({case.id for case in self.job.cases}, failed)

    def _breakages(self, updating: bool) -> Iterator[str]:
        """Where known failures stand for a broken build, and not for what a working one lacks."""
        if not (known := self.job.known):
            return
        # A few tests that were picked by node id or -k may well all be listed.
        is_picked = bool(self.job.node_ids) or len(self.outcomes) < len(self.tests)
        for role in self.suite.profile.roles:
            own = {id: outcome for id, outcome in self.outcomes.items() if outcome["role"] == role.name}
            graded = {id: outcome["status"] for id, outcome in own.items() if outcome["status"] in ("passed", *FAILING)}
            if "known-failure" not in graded.values():
                continue
            unanswered = {id for id in graded if own[id].get("twin_reason", own[id].get("reason")) in BREAKDOWNS}
            by_pattern = {id for id in graded if id not in known.reasons and known.reason_for(id) is not None}
            valid = {id for id in graded if "valid" in self.tests[id].markers}
            survey = self.suite.survey if isinstance(self.suite, ConverterSuite) else None
            if len(unanswered) == len(graded) and (updating or not is_picked):
                yield f"{self.label} gave no verdict in any {role.name} test; `mtgr-conformance smoke` says what to fix"
            elif 2 * len(unanswered & by_pattern) > len(graded):
                yield f"{self.label} gave no verdict in most {role.name} tests, and only a pattern lists them"
            elif len(valid & by_pattern) > 1 and all(graded[id] in FAILING for id in valid) and not is_picked:
                yield f"{self.label} failed the {role.name} test of every valid case, and only a pattern lists them"
            elif survey and survey.unread.count > survey.totals["games"]:
                yield f"most games of {self.label} cannot be read"
