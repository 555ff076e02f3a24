"""Answers and outcomes, and the judge of validators: a pure function of a case and answers."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from .replays import Frame, Mismatch, compare_replay

BREAKDOWNS = ("crash", "timeout", "garbage", "wrong-id", "flood")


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
    breakdown: str | None = None  # one of BREAKDOWNS, in place of an answer
    detail: str = ""
    stderr: str = ""
    in_replay: bool = False  # it accepted the file, so any breakdown came after that
    record: Any = None  # a parser's
    text: str | None = None  # a writer's; None if it declines

    @property
    def accepts(self) -> bool:
        return not self.problems and (not self.breakdown or self.in_replay)


class Outcome(NamedTuple):
    status: str  # passed, failed, skipped or undecided
    reason: str | None = None
    mismatches: tuple[Mismatch, ...] = ()


def judge(case: Expectation, answer: Answer, twin: Answer | None = None) -> Outcome:
    """`twin` is the answer about an invalid case's valid twin. It matters only if the case would otherwise pass."""
    if case.expect == "undecided":
        return Outcome("undecided", answer.breakdown or ("rejected" if answer.problems else "accepted"))
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if case.expect == "invalid":
        if not answer.problems:
            return Outcome("failed", "accepted-invalid")
        return judge_rejection(twin) if is_right_reason(case, answer.problems) else Outcome("failed", "wrong-reason")
    if answer.problems:
        return Outcome("failed", "rejected-valid")
    if answer.replay is not None and (mismatches := compare_replay(case.replay, answer.replay)):
        return Outcome("failed", "wrong-replay", mismatches)
    return Outcome("passed")


def judge_rejection(twin: Answer | None) -> Outcome:
    """To reject both files is no sign of having seen the fault."""
    return Outcome("passed") if twin is None or twin.accepts else Outcome("failed", "rejected-twin")


def is_right_reason(case: Expectation, problems: tuple[Problem, ...]) -> bool:
    if any(problem.line for problem in problems):
        lines = set(case.lines)
        problems = tuple(problem for problem in problems if problem.line in lines)
    checks = case.acceptable_checks
    return any(not checks or problem.check is None or problem.check in checks for problem in problems)
