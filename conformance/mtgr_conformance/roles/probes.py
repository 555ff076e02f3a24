"""What the roles share of `smoke`: cases that any working implementation gets right, and what to fix if it does not."""

from ..corpus import Case
from ..excerpts import spans
from .answers import DECLINED, Answer, Outcome
from .base import CaseRole, Probe
from .client import Client
from .explain import describe_answer, failure_words

VALID_CASE = "0006/4-spending/valid/talisman-pays-for-mycospawn"
SYNTAX_FAULT_CASE = "0006/3-adding/invalid/add-generic-number"

_FIXES = {
    "rejected-valid": "return no problems for a valid file; `mtgr-conformance show {id}` prints this one",
    "accepted-invalid": "report a problem on line {lines}; `mtgr-conformance show {id}` says why",
    "timeout": "raise the timeout if it is only slow",
    "server timeout": "end each answer with a newline and flush it; raise the timeout if it is only slow",
    "wrong-id": "copy the request's id into the answer, and answer each request once",
    "flood": "print less",
}


def probe(
    role: CaseRole, client: Client, name: str, case: Case, judged: tuple[Answer, Outcome], is_optional: bool = False
) -> Probe:
    """An optional probe is named for the capability that it tries. A fix may be for one kind of adapter."""
    answer, outcome = judged
    if outcome.status == "passed":
        return Probe(name, "ok")
    reason, fixes = outcome.reason or "", {**_FIXES, **role.fixes}
    fix = fixes.get(f"{client.impl.kind} {reason}", fixes[reason])
    fix = fix.format(id=case.id, lines=spans(case.lines))
    if is_optional:
        fix += f"; or leave {name} out of its capabilities"
    if reason == DECLINED:
        return Probe(name, "FAILED", [f"it declined {case.id}", f"fix: {fix}"])
    said = describe_answer(role, answer, outcome, client.impl.label)
    return Probe(name, "FAILED", [f"it {failure_words(role, outcome)}", *said, f"fix: {fix}"])
