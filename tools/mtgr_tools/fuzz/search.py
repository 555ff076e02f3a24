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
from hypothesis.configuration import set_hypothesis_home_dir

from mtgr_conformance.corpus import Requirement
from mtgr_conformance.judge import Answer, Outcome, judge

from .examples import Example, examples

SHRINK_SECONDS = 30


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


def search(
    ask: Callable[[bytes], Answer],
    requirements: Sequence[Requirement],
    count: int,
    seed: int,
    advance: Callable[[int], None] | None = None,
    shrink_seconds: float = SHRINK_SECONDS,
) -> Findings:
    """Tries `count` different games, or stops at the first disagreement."""
    findings = Findings()
    # Each file is sent once, so Hypothesis never meets a changed verdict, whatever the implementation does.
    is_wrong: dict[bytes, bool] = {}
    deadline = 0.0

    def try_new(example: Example) -> bool:
        nonlocal deadline
        best = findings.smallest
        if best and time.monotonic() > deadline:
            findings.shrinking_cut_short = True
            raise _Enough
        if not best and findings.tried.total() == count:
            raise _Enough
        answer = ask(example.data)
        outcome = judge(example, answer)
        if not best:
            findings.tried[example.fault.requirement.id if example.fault else None] += 1
            deadline = time.monotonic() + shrink_seconds
            if advance:
                advance(findings.tried.total())
        if outcome.status == "failed" and (not best or len(example.data) < len(best.example.data)):
            findings.smallest = Disagreement(example, answer, outcome)
        return outcome.status == "failed"

    def agrees(example: Example) -> None:
        key = sha256(example.data).digest()
        if key not in is_wrong:
            is_wrong[key] = try_new(example)
        if is_wrong[key]:
            raise _Wrong

    settings = hypothesis.settings(
        hypothesis.settings.get_profile("default"),  # not the profile that Hypothesis loads by itself in CI
        max_examples=10 * count + 100,  # it counts repeats, so `try_new` is what ends the run
        database=None,
        deadline=None,
        phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    with _temporary_hypothesis_home(), suppress(_Wrong, _Enough):
        hypothesis.seed(seed)(settings(hypothesis.given(examples(requirements))(agrees)))()
    if found := findings.smallest:
        again = judge(found.example, ask(found.example.data))
        findings.second_outcome = again if again.reason != found.outcome.reason else None
    return findings


@contextmanager
def _temporary_hypothesis_home() -> Iterator[None]:
    """Even with no database, Hypothesis keeps caches in ./.hypothesis."""
    with TemporaryDirectory(prefix="mtgr-fuzz-") as home:
        set_hypothesis_home_dir(home)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)
