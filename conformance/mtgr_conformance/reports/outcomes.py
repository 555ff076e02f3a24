"""A case's outcome as a results file keeps it: plain JSON, and fit to publish."""

from ..corpus import Case
from ..corpus.cards import strings_in
from ..private_paths import publishable
from ..roles.answers import Answer, Mismatch, Outcome, Problem
from ..roles.tally import SavedOutcome, without_empty
from .messages import cause_message

PROBLEMS_KEPT = 10


def case_outcome(role: str, case: Case, answer: Answer, outcome: Outcome) -> SavedOutcome:
    """After `rejected-twin`, the answer is the one about the twin."""
    # The problem that earned a pass is kept, however many come before it.
    lines = set(case.lines) if outcome.reason != "rejected-twin" else set()
    problems = sorted(answer.problems, key=lambda problem: problem.line not in lines)
    saved = without_empty(
        role=role,
        case=case.id,
        item=case.item.id,
        level=case.level,
        status=outcome.status,
        reason=outcome.reason,
        checks=case.acceptable_checks,
        problems=[_problem(problem) for problem in problems[:PROBLEMS_KEPT]],
        more_problems=len(problems[PROBLEMS_KEPT:]),
        vague=list(outcome.vague),
        compared=list(outcome.compared),
        mismatches=[_mismatch(mismatch) for mismatch in outcome.mismatches],
        detail=publishable(answer.detail, 4000),
        stderr=outcome.status != "passed" and publishable(answer.stderr, 4000),
    )
    if outcome.reason == "rejected-twin":
        saved["twin_reason"] = answer.breakdown or "rejected-valid"
    if outcome.status == "failed":
        saved |= without_empty(
            requirement=case.requirements[0].id,
            file_lines=case.data.count(b"\n"),
            cause=cause_message(saved, _names_in(case)),
        )
    return saved


def _problem(problem: Problem) -> dict[str, object]:
    fields = problem._replace(message=problem.message and publishable(problem.message, 500))._asdict()
    return {name: value for name, value in fields.items() if value is not None}


def _mismatch(mismatch: Mismatch) -> dict[str, object]:
    line, what, got, wanted = mismatch
    return Mismatch(line, publishable(what, 500), publishable(got, 500), publishable(wanted, 500))._asdict()


def _names_in(case: Case) -> list[str]:
    """A string such as "mana" or "?" is no name, and may be one of a message's own words."""
    return [string for string in strings_in(case.data) if len(string) > 1 and string != string.lower()]
