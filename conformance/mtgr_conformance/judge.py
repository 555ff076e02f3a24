"""The judge: a pure function of a case and an answer."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from .replays import Frame, Mismatch, compare_replay


class Expectation(Protocol):
    """What the judge needs of a case. The fuzzer's games have it too, and no files."""

    @property
    def expect(self) -> str: ...
    @property
    def lines(self) -> Sequence[int]: ...
    @property
    def acceptable_checks(self) -> Sequence[int]: ...
    @property
    def replay(self) -> list[Frame]: ...


class Problem(NamedTuple):
    line: int | None = None
    check: int | None = None
    message: str | None = None


class Answer(NamedTuple):
    problems: tuple[Problem, ...] = ()
    replay: list[dict[str, Any]] | None = None  # None if the implementation offers none
    breakdown: str | None = None  # in place of a verdict: crash, timeout, garbage, wrong-id or flood
    detail: str = ""
    stderr: str = ""


class Outcome(NamedTuple):
    status: str  # passed, failed, skipped or undecided
    reason: str | None = None
    mismatches: tuple[Mismatch, ...] = ()


def judge(case: Expectation, answer: Answer) -> Outcome:
    if case.expect == "undecided":
        return Outcome("undecided", answer.breakdown or ("rejected" if answer.problems else "accepted"))
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if case.expect == "invalid":
        if not answer.problems:
            return Outcome("failed", "accepted-invalid")
        return Outcome("passed") if is_right_reason(case, answer.problems) else Outcome("failed", "wrong-reason")
    if answer.problems:
        return Outcome("failed", "rejected-valid")
    if answer.replay is not None and (mismatches := compare_replay(case.replay, answer.replay)):
        return Outcome("failed", "wrong-replay", mismatches)
    return Outcome("passed")


def is_right_reason(case: Expectation, problems: tuple[Problem, ...]) -> bool:
    if any(problem.line for problem in problems):
        lines = set(case.lines)
        problems = tuple(problem for problem in problems if problem.line in lines)
    checks = case.acceptable_checks
    return any(not checks or problem.check is None or problem.check in checks for problem in problems)
