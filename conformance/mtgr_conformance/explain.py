"""A case, and what went wrong with it, as plain text."""

from collections.abc import Iterable, Iterator

from .corpus import Case, Corpus, Requirement
from .excerpts import Change, aligned, barred, clipped, difference, numbered, one_line, spans, visible, with_visible_end
from .judge import Answer, Outcome, Problem

PROBLEMS_SHOWN = 10
_WRITERS_REASONS = ("invalid-text", "wrong-text")

REASONS = {
    "accepted-invalid": "accepted an invalid file",
    "rejected-valid": "rejected a valid file",
    "wrong-reason": "rejected the file, but for the wrong reason",
    "wrong-replay": "accepted the file, but replayed it wrongly",
    "rejected-twin": "rejected the file, but did not accept its valid twin",
    "wrong-record": "parsed the file into the wrong record",
    "invalid-text": "wrote text that is not valid",
    "wrong-text": "wrote text that means another record",
    "wrong-state": "showed the wrong state",
    "crash": "crashed",
    "timeout": "timed out",
    "garbage": "gave an answer that is not in the protocol's form",
    "wrong-id": "answered with the wrong id",
    "flood": "flooded its output",
}


def describe_case(corpus: Corpus, case: Case, marked: Iterable[int] = (), context: int | None = 2) -> Iterator[str]:
    yield f"{case.title} ({case.expect})"
    yield f"  {case.why}"
    for requirement in case.requirements:
        yield ""
        yield f"{_origin(requirement, case)}:"
        yield f"  {requirement.text}"
    if case.question:
        yield f"\nOpen question: {case.question}"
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


def explain_failure(corpus: Corpus, case: Case, answer: Answer, outcome: Outcome, label: str) -> str:
    """After `rejected-twin`, the answer is the one about the twin."""
    marked = [problem.line for problem in answer.problems[:3] if problem.line]
    marked += [mismatch.line for mismatch in outcome.mismatches[:3]]
    twin = corpus.twin_of(case) if outcome.reason == "rejected-twin" else None
    lines = [f"{outcome.reason}: {label} {REASONS[outcome.reason or '']}", ""]
    lines += [*describe_case(corpus, case, () if twin else marked), ""]
    if twin:
        lines += ["A rejection counts only if the twin is accepted. In the twin:", *numbered(twin.data, marked, 0)]
    if case.decompose and outcome.reason in _WRITERS_REASONS:
        lines.append("The record's strings were decomposed (NFD). A writer must normalise them to NFC, or decline.")
    return visible("\n".join([*lines, *describe_answer(answer, outcome, label)]))


def describe_answer(answer: Answer, outcome: Outcome, label: str) -> Iterator[str]:
    if answer.breakdown:
        yield f"{label} accepted the file, but gave no replay:" if answer.in_replay else f"{label} gave no verdict:"
        yield from barred(clipped(answer.detail, 4000))
    elif outcome.reason in _WRITERS_REASONS:
        mismatch = outcome.mismatches[0]
        yield f"The first line that differs is {mismatch.line} ({one_line(clipped(mismatch.what, 300))}):"
        yield f"  got:    {with_visible_end(clipped(mismatch.got, 1000))}"
        yield f"  wanted: {mismatch.wanted}"
    elif outcome.mismatches:
        where = ("line", "field") if outcome.reason == "wrong-record" else ("after line", "value")
        rows = [(str(m.line), m.what, clipped(m.got, 200), clipped(m.wanted, 200)) for m in outcome.mismatches]
        yield from aligned([(*where, "got", "wanted"), *rows])
    else:
        yield f"{label} said:" if answer.problems else f"{label} said: no problems"
        yield from (f"  {describe_problem(problem)}" for problem in answer.problems[:PROBLEMS_SHOWN])
        if len(answer.problems) > PROBLEMS_SHOWN:
            yield f"  and {len(answer.problems) - PROBLEMS_SHOWN:,} more"
    if answer.stderr.strip():
        yield "Its standard error:"
        yield from barred(answer.stderr)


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
