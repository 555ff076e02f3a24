"""One test's outcome as a results file keeps it: plain JSON, and fit to publish."""

from collections.abc import Sequence
from typing import NamedTuple

from ..corpus import Case, Item
from ..corpus.cards import strings_in
from ..judge import Answer, Outcome, Problem
from ..replays import Mismatch
from .messages import cause_message
from .private_paths import publishable
from .results import Record

PROBLEMS_KEPT = 10


class Place(NamedTuple):
    """Where a converter's file breaches a requirement."""

    file_number: int  # from 1, among the files in sorted order
    path: str
    line: int
    requirement: str
    message: str
    text: str


class Share(NamedTuple):
    name: str
    part: int
    total: int


def outcome_record(role: str, case: Case, answer: Answer, outcome: Outcome) -> Record:
    """After `rejected-twin`, the answer is the one about the twin."""
    # The problem that earned a pass is kept, however many come before it.
    lines = set(case.lines) if outcome.reason != "rejected-twin" else set()
    problems = sorted(answer.problems, key=lambda problem: problem.line not in lines)
    record = _without_empty(
        role=role,
        case=case.id,
        item=case.item.id,
        level=case.level,
        status=outcome.status,
        reason=outcome.reason,
        checks=case.acceptable_checks,
        problems=[_problem(problem) for problem in problems[:PROBLEMS_KEPT]],
        more_problems=len(problems[PROBLEMS_KEPT:]),
        mismatches=[_mismatch(mismatch) for mismatch in outcome.mismatches],
        detail=publishable(answer.detail, 4000),
        stderr=outcome.status != "passed" and publishable(answer.stderr, 4000),
    )
    if outcome.reason == "rejected-twin":
        record["twin_reason"] = answer.breakdown or "rejected-valid"
    if outcome.status == "failed":
        record |= _without_empty(
            requirement=case.requirements[0].id,
            file_lines=case.data.count(b"\n"),
            cause=cause_message(record, _names_in(case)),
        )
    return record


def files_record(
    item: Item,
    level: str,
    status: str,
    reason: str | None = None,
    *,
    count: int = 0,
    files: int = 0,
    places: Sequence[Place] = (),
    advice: str = "",
    shares: Sequence[Share] = (),
    private: bool = False,
) -> Record:
    """A converter's files are people's games. Only `private` keeps their names and lines, and messages about them."""
    return _without_empty(
        role="files",
        case=item.id,
        item=item.id,
        level=level,
        status=status,
        reason=reason,
        count=count,
        files=files,
        places=[_place(place, private) for place in places],
        advice=publishable(advice, 500),
        shares=[share._asdict() for share in shares],
    )


def _without_empty(**fields: object) -> Record:
    return {name: value for name, value in fields.items() if value}


def _problem(problem: Problem) -> Record:
    fields = problem._replace(message=problem.message and publishable(problem.message, 500))._asdict()
    return {name: value for name, value in fields.items() if value is not None}


def _mismatch(mismatch: Mismatch) -> Record:
    line, what, got, wanted = mismatch
    return Mismatch(line, publishable(what, 500), publishable(got, 500), publishable(wanted, 500))._asdict()


def _place(place: Place, private: bool) -> Record:
    public = {"file": f"file {place.file_number}", "line": place.line, "requirement": place.requirement}
    if not private:
        return public
    texts = {"file": place.path, "message": place.message, "text": place.text}
    return public | {name: publishable(text, 500) for name, text in texts.items()}


def _names_in(case: Case) -> list[str]:
    """A string such as "mana" or "?" is no name, and may be one of a message's own words."""
    return [string for string in strings_in(case.data) if len(string) > 1 and string != string.lower()]
