"""Looks for an example on which an implementation is wrong, and shrinks it."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from tempfile import TemporaryDirectory
from typing import NamedTuple

import hypothesis
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from mtgr_conformance.corpus import Requirement
from mtgr_conformance.roles.answers import Answer, Outcome

from .examples import Example, Fault, breaking
from .scenarios import scenarios
from .writer import WrittenGame, write_game

SHRINK_SECONDS = 30
VALID_SHARE = 1 / 3


class Disagreement(NamedTuple):
    example: Example
    answer: Answer
    outcome: Outcome


@dataclass
class Findings:
    tried: Counter[str | None] = field(default_factory=Counter)  # games by the requirement broken; None for valid ones
    smallest: Disagreement | None = None
    shrinking_cut_short: bool = False
    second_outcome: Outcome | None = None  # if the same file got a different one when it was sent again


class _Wrong(Exception):
    """Tells Hypothesis to shrink."""


class _Enough(BaseException):
    """Not an Exception, so that Hypothesis lets it through."""


@dataclass
class Search:
    grade: Callable[[Example], tuple[Answer, Outcome]]
    requirements: Sequence[Requirement]
    count: int
    advance: Callable[[int], None] | None = None
    shrink_seconds: float = SHRINK_SECONDS

    def __post_init__(self) -> None:
        self._findings = Findings()
        self._deadline = 0.0
        # Both remember whether the implementation was wrong. No example is graded twice, and Hypothesis never meets a
        # changed verdict, although the choice of fault depends on the run so far and an implementation may be flaky.
        self._files: dict[bytes, bool] = {}
        self._draws: dict[tuple[bytes, int], bool] = {}

    def run(self, seed: int) -> Findings:
        """Tries `count` different files, or stops at the first disagreement."""

        @hypothesis.seed(seed)
        @hypothesis.settings(
            hypothesis.settings.get_profile("default"),  # not the profile that Hypothesis loads by itself in CI
            max_examples=10 * self.count + 100,  # it counts repeats, so `_explore` is what ends the run
            database=None,
            deadline=None,
            phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
            suppress_health_check=list(hypothesis.HealthCheck),
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(scenarios().map(write_game), st.integers(0, 99))
        def agrees(game: WrittenGame, choice: int) -> None:
            key = sha256(game.text.encode()).digest(), choice
            if key not in self._draws:
                found = self._findings.smallest
                self._draws[key] = self._shrink(game, found.example.fault) if found else self._explore(game, choice)
            if self._draws[key]:
                raise _Wrong

        with _temporary_hypothesis_home(), suppress(_Wrong, _Enough):
            agrees()
        if found := self._findings.smallest:
            _, again = self.grade(found.example)
            self._findings.second_outcome = again if again.reason != found.outcome.reason else None
        return self._findings

    def _explore(self, game: WrittenGame, choice: int) -> bool:
        tried = self._findings.tried
        if tried.total() == self.count:
            raise _Enough
        example = self._next_example(game, choice)
        if sha256(example.data).digest() not in self._files:
            tried[example.fault.requirement.id if example.fault else None] += 1
        is_wrong = self._is_wrong(example)
        self._deadline = time.monotonic() + self.shrink_seconds
        if self.advance:
            self.advance(tried.total())
        return is_wrong

    def _next_example(self, game: WrittenGame, choice: int) -> Example:
        """Left to chance, requirements that few games can break would go untried, so the least tried goes first."""
        tried = self._findings.tried
        if tried[None] > VALID_SHARE * tried.total():
            for requirement in sorted(self.requirements, key=lambda requirement: tried[requirement.id]):
                for example in breaking(requirement, game, first=choice):
                    return example
        return Example.valid(game)

    def _shrink(self, game: WrittenGame, fault: Fault | None) -> bool:
        """Whether this game shows the disagreement too, with the same fault anywhere in it."""
        for example in breaking(fault.requirement, game, fault.why) if fault else [Example.valid(game)]:
            if time.monotonic() > self._deadline:
                self._findings.shrinking_cut_short = True
                raise _Enough
            if self._is_wrong(example):
                return True
        return False

    def _is_wrong(self, example: Example) -> bool:
        key = sha256(example.data).digest()
        if key not in self._files:
            answer, outcome = self.grade(example)
            self._files[key] = outcome.status == "failed"
            best = self._findings.smallest
            if self._files[key] and (not best or len(example.data) < len(best.example.data)):
                self._findings.smallest = Disagreement(example, answer, outcome)
        return self._files[key]


@contextmanager
def _temporary_hypothesis_home() -> Iterator[None]:
    """Even with no database, Hypothesis keeps caches in ./.hypothesis."""
    with TemporaryDirectory(prefix="mtgr-fuzz-") as home:
        set_hypothesis_home_dir(home)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)
