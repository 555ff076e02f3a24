"""A case, and what went wrong with it, as plain text."""

from collections.abc import Iterable, Iterator

from .corpus import Case, Corpus, Requirement
from .excerpts import Change, aligned, clipped, difference, numbered, one_line, spans, visible
from .judge import Answer, Outcome, Problem
from .replays import Mismatch

PROBLEMS_SHOWN = 10

REASONS = {
    "accepted-invalid": "accepted an invalid file",
    "rejected-valid": "rejected a valid file",
    "wrong-reason": "rejected the file, but for the wrong reason",
    "wrong-replay": "accepted the file, but replayed it wrongly",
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
        yield f"\n{case.path}"
        yield from excerpt
    if twin := corpus.twin_of(case):
        yield f"\nDifference from its valid twin, {twin.id}:"
        changes = difference(twin.data, case.data)
        yield from (f"{change.sign}{change.line:4} | {change.text}" for change in _first_of_each_sign(changes))


def explain_failure(corpus: Corpus, case: Case, answer: Answer, outcome: Outcome, label: str) -> str:
    marked = [problem.line for problem in answer.problems[:3] if problem.line]
    marked += [mismatch.line for mismatch in outcome.mismatches]
    lines = [
        f"{outcome.reason}: {label} {REASONS[outcome.reason or '']}",
        "",
        *describe_case(corpus, case, marked),
        "",
        *describe_answer(answer, outcome.mismatches, label),
    ]
    return visible("\n".join(lines))


def describe_answer(answer: Answer, mismatches: tuple[Mismatch, ...], label: str) -> Iterator[str]:
    if answer.breakdown:
        yield f"{label} gave no verdict:"
        yield from _indented(clipped(answer.detail, 4000))
    elif mismatches:
        yield from _side_by_side(mismatches)
    else:
        yield f"{label} said:" if answer.problems else f"{label} said: no problems"
        yield from (f"  {describe_problem(problem)}" for problem in answer.problems[:PROBLEMS_SHOWN])
        if len(answer.problems) > PROBLEMS_SHOWN:
            yield f"  and {len(answer.problems) - PROBLEMS_SHOWN:,} more"
    if answer.stderr.strip():
        yield "Its standard error:"
        yield from _indented(answer.stderr)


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


def _indented(text: str) -> Iterator[str]:
    # The bar keeps a CI runner from reading a line of theirs, such as ::error::, as a command.
    return (f"  | {line}" for line in text.replace("\r\n", "\n").rstrip().split("\n"))


def _side_by_side(mismatches: tuple[Mismatch, ...]) -> Iterator[str]:
    rows = [("after line", "value", "got", "wanted")]
    return aligned(rows + [(str(m.line), m.what, clipped(m.got, 200), m.wanted) for m in mismatches])
