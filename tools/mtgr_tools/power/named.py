"""Named faults: implementations that are the reference but for one mistake, each known by an id."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from mtgr_conformance.roles.answers import Outcome

from .subjects import Subject


class NamedFault(NamedTuple):
    kind: str
    id: str
    subjects: Iterable[Subject]  # those on which it may show
    run: Callable[[Subject], Outcome | None]  # None where it makes no difference


class NamedResult(NamedTuple):
    kind: str
    id: str
    caught_by: str | None = None
    shown_by: str | None = None  # if no case catches it, an undecided one whose answer it changes


def try_fault(fault: NamedFault) -> NamedResult:
    shown_by = None
    for subject in fault.subjects:
        outcome = fault.run(subject)
        if outcome and outcome.status == "failed":
            return NamedResult(fault.kind, fault.id, subject.case.id)
        if outcome and outcome.status == "undecided":
            shown_by = shown_by or subject.case.id
    return NamedResult(fault.kind, fault.id, shown_by=shown_by)
