"""What each role supplies. The defaults are those of a role with nothing special to say."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ..corpus import Case, Corpus
from ..excerpts import aligned, clipped
from .answers import Answer, Mismatch, Outcome
from .client import Client, Operation
from .tally import Results, SavedOutcome
from .verdicts import RoleResults, Verdict

DEFAULT_ROLE = "validate"  # that of an implementation, or a test id, that names no other


class Role:
    name: str  # in test ids, markers and results
    title: str  # in sentences
    has_levels = False  # whether the table gives each level a column
    passed = ""  # what the page says that it did in a test that passed
    mismatch_headings = ("after line", "value")

    @property
    def prefix(self) -> str:
        """Of its test ids, before the case or item."""
        return "" if self.name == DEFAULT_ROLE else f"{self.name}::"

    def totals(self, corpus: Corpus, outcomes: Sequence[SavedOutcome]) -> Results:
        """What its verdict needs a results file to keep, beside these outcomes of its own."""
        return {}

    def verdict(self, results: Results) -> Verdict:
        own = RoleResults(results, self.name, self.title)
        return own.verdict(own.level_met())


class Probe(NamedTuple):
    """One line of `smoke`."""

    name: str
    status: str  # ok, FAILED or absent
    notes: Sequence[str] = ()


class CaseRole(Role, ABC):
    """A role whose tests give cases to an implementation."""

    capabilities: tuple[str, ...]  # those that declare it
    operation: Operation
    reasons: Mapping[str, str]  # how it can fail, each with the words that follow the implementation's name
    fixes: Mapping[str, str]  # what `smoke` advises, by reason

    def is_played_by(self, capabilities: Collection[str]) -> bool:
        return any(name in capabilities for name in self.capabilities)

    def takes(self, case: Case, capabilities: Collection[str]) -> bool:
        return case.has_record

    @abstractmethod
    def run(self, client: Client, corpus: Corpus, case: Case) -> tuple[Answer, Outcome]:
        """Asks about the case alone, and not about its twin."""

    @abstractmethod
    def smoke(self, client: Client, corpus: Corpus) -> Iterator[Probe]: ...

    def exported(self, case: Case) -> dict[str, Any]:
        """Its part of the JSON file that `export` writes beside a valid case."""
        return {}

    def describe_mismatches(self, mismatches: Sequence[Mismatch]) -> Iterator[str]:
        rows = [(str(m.line), m.what, clipped(m.got, 200), clipped(m.wanted, 200)) for m in mismatches]
        return aligned([(*self.mismatch_headings, "got", "wanted"), *rows])

    def remarks(self, case: Case, outcome: Outcome) -> list[str]:
        """What else a failure should say."""
        return []


class Test(NamedTuple):
    id: str  # in node ids, after the implementation's label, and in a list of known failures
    role: Role
    markers: tuple[str, ...]  # beside its role's, and less their mtgr_
    subject: Any  # a case or an item, for its suite's own use


class TestResult(NamedTuple):
    outcome: SavedOutcome
    explain: Callable[[], str]  # a failure in full, beginning with its reason and a colon
    exception: BaseException | None = None  # for the debugger
    private: str = ""  # more of a failure, for the terminal alone: JUnit files get published


class Profile(NamedTuple):
    """What a run can say of an implementation, beside its outcomes."""

    roles: Sequence[Role]
    version: str | None = None
    name: str | None = None  # what it calls itself
    capabilities: Sequence[str] = ()
    state_parts: Sequence[str] = ()
    notes: Sequence[str] = ()


class Suite(Protocol):
    """The tests of one implementation. The plugin turns each into a pytest item, and needs to know no more of them."""

    tests: list[Test]
    profile: Profile

    def run(self, test: Test) -> TestResult: ...

    def unjudged(self, test: Test, outcome: Outcome, detail: str = "") -> TestResult:
        """For a test that failed or was skipped before its judge could speak."""

    def close(self) -> None: ...
