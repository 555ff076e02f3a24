"""What an implementation answers, and the outcome that a judge gives it."""

from typing import Any, NamedTuple

# The ways of giving no answer, each with the words that follow the implementation's name.
BREAKDOWNS = {
    "crash": "crashed",
    "timeout": "timed out",
    "garbage": "gave an answer that is not in the protocol's form",
    "wrong-id": "answered with the wrong id",
    "flood": "flooded its output",
}
DECLINED = "declined"  # why a test is skipped, where a role may refuse a case
MISMATCHES_KEPT = 20


class Problem(NamedTuple):
    line: int | None = None
    check: int | None = None
    message: str | None = None


class Answer(NamedTuple):
    problems: tuple[Problem, ...] = ()
    replay: list[dict[str, Any]] | None = None  # None if the implementation gives none
    breakdown: str | None = None  # one of BREAKDOWNS, in place of an answer
    detail: str = ""
    stderr: str = ""
    in_replay: bool = False  # it accepted the file, so any breakdown came after that
    record: Any = None  # a parser's
    text: str | None = None  # a writer's; None if it declines

    @property
    def accepts(self) -> bool:
        return not self.problems and (not self.breakdown or self.in_replay)


class Mismatch(NamedTuple):
    line: int
    what: str
    got: str
    wanted: str


class Outcome(NamedTuple):
    status: str  # passed, failed, skipped or undecided
    reason: str | None = None
    mismatches: tuple[Mismatch, ...] = ()
    vague: tuple[str, ...] = ()  # the fields of a passing answer's problems that do not single out the fault
    compared: tuple[str, ...] = ()  # the fields that a viewer gave, of those that it need not


def judge_twin(answer: Answer) -> Outcome:
    """For an invalid case that would otherwise pass. To reject its valid twin too is no sign of seeing the fault."""
    return Outcome("passed") if answer.accepts else Outcome("failed", "rejected-twin")
