"""A case, and what went wrong with it, as plain text."""

from collections.abc import Iterable, Iterator

from ..corpus import Case, Corpus, Requirement
from ..excerpts import (
    Change,
    barred,
    clipped,
    difference,
    numbered,
    one_line,
    spans,
    visible,
    with_visible_end,
)
from .answers import BREAKDOWNS, Answer, Outcome, Problem
from .base import CaseRole

PROBLEMS_SHOWN = 10


def describe_case(corpus: Corpus, case: Case, marked: Iterable[int] = (), context: int | None = 2) -> Iterator[str]:
    yield f"{case.title} ({case.expect})"
    yield f"  {case.why}"
    for requirement in case.requirements:
        yield ""
        yield f"{_origin(requirement, case)}:"
        yield from describe_requirement(requirement)
    if case.question:
        yield f"\nOpen question: {case.question}"
    if case.ruling:
        yield f"\nRuling: {case.ruling['answer']} Source: {case.ruling['source']}"
    if case.report:
        yield f"\nFrom the report {case.report}"
    if case.expect == "invalid":
        checks = f", check {' or '.join(map(str, case.acceptable_checks))}" if case.check else ""
        yield f"\nExpected: a problem on line {spans(case.lines)}{checks}"
    lines = {*case.lines, *marked}
    if excerpt := list(numbered(case.data, lines, context)):
        yield f"\n{case.location}"
        yield from excerpt
    if twin := corpus.twin_of(case):
        yield f"\nDifference from its valid twin, {twin.id}:"
        changes = difference(twin.data, case.data)
        for change in _first_of_each_sign(changes):
            yield f"{change.sign}{change.line:4} | {with_visible_end(change.text)}"


def describe_requirement(requirement: Requirement) -> Iterator[str]:
    yield f"  {requirement.text}"
    if requirement.source:
        yield f"  {requirement.source}"
    yield f"  For its examples and exceptions: mtgr-conformance show {requirement.id}"


def explain_failure(role: CaseRole, corpus: Corpus, case: Case, answer: Answer, outcome: Outcome, label: str) -> str:
    """After `rejected-twin`, the answer is the one about the twin."""
    marked = [problem.line for problem in answer.problems[:3] if problem.line]
    marked += [mismatch.line for mismatch in outcome.mismatches[:3]]
    twin = corpus.twin_of(case) if outcome.reason == "rejected-twin" else None
    lines = [f"{outcome.reason}: {label} {failure_words(role, outcome)}", ""]
    lines += [*describe_case(corpus, case, () if twin else marked), ""]
    if twin:
        lines += ["A rejection counts only if the twin is accepted. In the twin:", *numbered(twin.data, marked, 0)]
    return visible("\n".join([*lines, *role.remarks(case, outcome), *describe_answer(role, answer, outcome, label)]))


def describe_answer(role: CaseRole, answer: Answer, outcome: Outcome, label: str) -> Iterator[str]:
    if answer.breakdown:
        yield f"{label} accepted the file, but gave no replay:" if answer.in_replay else f"{label} gave no verdict:"
        yield from barred(clipped(answer.detail, 4000))
    elif outcome.mismatches:
        yield from role.describe_mismatches(outcome.mismatches)
    else:
        yield f"{label} said:" if answer.problems else f"{label} said: no problems"
        yield from (f"  {describe_problem(problem)}" for problem in answer.problems[:PROBLEMS_SHOWN])
        if len(answer.problems) > PROBLEMS_SHOWN:
            yield f"  and {len(answer.problems) - PROBLEMS_SHOWN:,} more"
    if answer.stderr.strip():
        yield "Its standard error:"
        yield from barred(answer.stderr)


def failure_words(role: CaseRole, outcome: Outcome) -> str:
    return {**BREAKDOWNS, **role.reasons}[outcome.reason or ""]


def describe_problem(problem: Problem) -> str:
    where = [f"{name} {value}" for name, value in (("line", problem.line), ("check", problem.check)) if value]
    return f"{', '.join(where) or 'no line'}: {one_line(clipped(problem.message or 'no message', 500))}"


def _origin(requirement: Requirement, case: Case) -> str:
    rules = case.rules if requirement is case.requirements[0] else requirement.rules
    cited = f"; CR {', '.join(rules)}" if rules else ""
    return f"Requirement {requirement.id} ({requirement.item.label}; level {requirement.level}{cited})"


def _first_of_each_sign(changes: list[Change]) -> list[Change]:
    """When every line differs, as with CR LF, a few make the point."""
    kept = {change for sign in "-+" for change in [change for change in changes if change.sign == sign][:8]}
    return [change for change in changes if change in kept]
