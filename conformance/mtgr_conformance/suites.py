"""The tests of one implementation. The plugin turns each into a pytest item, and needs to know no more of them."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from .capabilities import id_of_test
from .client import connect
from .config import Implementation
from .corpus import Case, Corpus
from .explain import explain_failure
from .judge import Answer, Outcome
from .reports.outcomes import outcome_record
from .reports.results import Record
from .runner import Runner
from .tested import Tested


class Test(NamedTuple):
    id: str  # in node ids, after the implementation's label, and in a list of known failures
    role: str
    markers: tuple[str, ...]  # less their mtgr_
    subject: Any  # for its suite's own use


class Result(NamedTuple):
    record: Record
    explain: Callable[[], str]  # a failure in full, beginning with its reason and a colon
    exception: BaseException | None = None  # for the debugger
    private: str = ""  # more of a failure, for the terminal alone: JUnit files get published


class Suite(Protocol):
    tests: list[Test]

    def run(self, test: Test) -> Result: ...

    def unjudged(self, test: Test, outcome: Outcome, detail: str = "") -> Result:
        """For a test that failed or was skipped before its judge could speak."""

    def tested(self) -> Tested: ...

    def close(self) -> None: ...


class CorpusSuite:
    """For each role that the implementation offers, a test for each of the cases that concern that role."""

    def __init__(self, corpus: Corpus, impl: Implementation, cases: list[Case]) -> None:
        self._corpus, self._label = corpus, impl.label
        self._client = connect(impl)
        self._runner = Runner(corpus, self._client)
        self.tests = [
            Test(id_of_test(role, case.id), role, _markers(role, case), case)
            for role in self._client.roles
            for case in self._runner.cases_for(role, cases)
        ]

    def run(self, test: Test) -> Result:
        answer, outcome = self._runner.run(test.role, test.subject)
        exception = self._client.last_exception if answer.breakdown else None
        return self._result(test, answer, outcome)._replace(exception=exception)

    def unjudged(self, test: Test, outcome: Outcome, detail: str = "") -> Result:
        answer = Answer(breakdown=outcome.reason, detail=detail) if outcome.status == "failed" else Answer()
        return self._result(test, answer, outcome)

    def tested(self) -> Tested:
        client = self._client
        capabilities = tuple(sorted(client.capabilities))
        return Tested(client.name, client.version, capabilities, client.roles, client.state_parts, client.notes)

    def close(self) -> None:
        self._client.close()

    def _result(self, test: Test, answer: Answer, outcome: Outcome) -> Result:
        record = outcome_record(test.role, test.subject, answer, outcome)
        return Result(record, lambda: explain_failure(self._corpus, test.subject, answer, outcome, self._label))


def _markers(role: str, case: Case) -> tuple[str, ...]:
    return (role, case.expect, case.level, "generated") if case.generated else (role, case.expect, case.level)
