"""Cases against one implementation: case -> request -> answer -> judge -> outcome."""

from collections.abc import Sequence

from ..config.settings import Implementation
from ..corpus import Case, Corpus
from ..reports.outcomes import case_outcome
from ..roles import roles_of
from ..roles.answers import Answer, Outcome, judge_twin
from ..roles.base import CaseRole, Profile, Test, TestResult
from ..roles.capabilities import connect
from ..roles.explain import explain_failure
from ..roles.viewer import parts_of


class CaseSuite:
    """For each role that the implementation plays, a test for each of the cases that the role takes."""

    def __init__(self, corpus: Corpus, impl: Implementation, cases: Sequence[Case]) -> None:
        self._corpus, self._client = corpus, connect(impl)
        # Many cases may share a twin, which has a test of its own too, and it is asked about once.
        self._valid_cases: dict[tuple[CaseRole, str], tuple[Answer, Outcome]] = {}
        adapter, capabilities = self._client.adapter, sorted(self._client.capabilities)
        roles, version = roles_of(self._client), impl.version or adapter.version
        self.profile = Profile(roles, version, adapter.name, capabilities, parts_of(capabilities), self._client.notes)
        self.tests = [
            Test(role.prefix + case.id, role, _markers(case), case)
            for role in roles
            for case in cases
            if role.takes(case, capabilities)
        ]

    def run(self, test: Test) -> TestResult:
        assert isinstance(test.role, CaseRole)
        answer, outcome = self._run(test.role, test.subject)
        exception = self._client.adapter.last_exception if answer.breakdown else None
        return self._result(test, answer, outcome)._replace(exception=exception)

    def unjudged(self, test: Test, outcome: Outcome, detail: str = "") -> TestResult:
        answer = Answer(breakdown=outcome.reason, detail=detail) if outcome.status == "failed" else Answer()
        return self._result(test, answer, outcome)

    def close(self) -> None:
        self._client.close()

    def _run(self, role: CaseRole, case: Case) -> tuple[Answer, Outcome]:
        """After `rejected-twin`, the answer is the one about the twin."""
        if known := self._valid_cases.get((role, case.id)):
            return known
        twin = self._corpus.twin_of(case)
        if (case.ahead or (twin and twin.ahead)) and self._client.impl.adapter == "reference":
            return Answer(), Outcome("skipped", "ahead of the reference")
        answer, outcome = role.run(self._client, self._corpus, case)
        if case.expect == "valid":
            self._valid_cases[role, case.id] = answer._replace(replay=None, record=None, text=None), outcome
        elif outcome.status == "passed" and twin and role.takes(twin, self._client.capabilities):
            twin_answer, _ = self._run(role, twin)
            if (twin_outcome := judge_twin(twin_answer)).status != "passed":
                return twin_answer, twin_outcome
        return answer, outcome

    def _result(self, test: Test, answer: Answer, outcome: Outcome) -> TestResult:
        role, case, label = test.role, test.subject, self._client.impl.label
        assert isinstance(role, CaseRole)
        saved = case_outcome(role.name, case, answer, outcome)
        return TestResult(saved, lambda: explain_failure(role, self._corpus, case, answer, outcome, label))


def _markers(case: Case) -> tuple[str, ...]:
    return (case.expect, case.level, "generated") if case.generated else (case.expect, case.level)
