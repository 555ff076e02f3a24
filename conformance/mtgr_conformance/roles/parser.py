"""The parser: it must read each valid case into the right record, and see each syntax fault."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

import mtgr_reference

from ..corpus import Case, Corpus
from .answers import MISMATCHES_KEPT, Answer, Mismatch, Outcome, Problem
from .base import CaseRole, Probe
from .client import PROBLEMS, Client, Message, Operation
from .probes import SYNTAX_FAULT_CASE, VALID_CASE, probe
from .records import differences, field_at, line_at, record_of, shown, text_of
from .validator import VALIDATOR


def _read(message: Message) -> Answer:
    return Answer(tuple(map(_problem, message["problems"])), record=message.get("file"))


def _problem(problem: str | Message) -> Problem:
    """A parser's problem is shown and never judged, so it may have a form of its own."""
    if isinstance(problem, str):
        return Problem(message=problem)
    line, message = problem.get("line"), problem.get("message")
    return Problem(line if type(line) is int and line > 0 else None, None, message if type(message) is str else None)


PARSE = Operation("parse", "text", "parse-answer", None, {"file": None, "problems": PROBLEMS}, _read, can_reject=True)

_REASONS = {
    **{reason: VALIDATOR.reasons[reason] for reason in ("accepted-invalid", "rejected-valid", "rejected-twin")},
    "wrong-record": "parsed the file into the wrong record",
}
_ANSWER_FORM = 'answer {{"file": RECORD, "problems": [...]}}; docs/parsers.md has an example'
_FIXES = {
    "wrong-record": "return the record that `mtgr-conformance convert --to json` prints, as `file`",
    "garbage": _ANSWER_FORM,
    "crash": _ANSWER_FORM,
}


class Parser(CaseRole):
    name, title = PARSE.name, "parser"
    capabilities, operation = (name,), PARSE
    reasons, fixes = _REASONS, _FIXES
    passed, mismatch_headings = "read the file rightly", ("line", "field")

    def takes(self, case: Case, capabilities: Collection[str]) -> bool:
        return case.has_record or has_syntax_fault(case)

    def run(self, client: Client, corpus: Corpus, case: Case) -> tuple[Answer, Outcome]:
        answer = client.ask(PARSE, client.request(PARSE, text_of(case), lines=case.data.count(b"\n")))
        return answer, judge(case, answer)

    def smoke(self, client: Client, corpus: Corpus) -> Iterator[Probe]:
        for name, id in ((self.name, VALID_CASE), ("parse a syntax fault", SYNTAX_FAULT_CASE)):
            case = corpus.built_in_case(id)
            yield probe(self, client, name, case, self.run(client, corpus, case))

    def exported(self, case: Case) -> dict[str, Any]:
        return {"record": record_of(case)}


PARSER = Parser()


def has_syntax_fault(case: Case) -> bool:
    """One that a parser must see. It can read tags in any order and with any values, and leave those to a validator."""
    if case.expect != "invalid" or case.acceptable_checks != [1] or case.text is None:
        return False
    _, problems = mtgr_reference.read_record(case.text)
    return any(problem.requirement not in ("tag-order", "tag-values") for problem in problems)


def judge(case: Case, answer: Answer) -> Outcome:
    """For a valid case, or one with a syntax fault."""
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if case.expect == "invalid":
        return Outcome("passed") if answer.problems else Outcome("failed", "accepted-invalid")
    if answer.problems:
        return Outcome("failed", "rejected-valid")
    wanted = record_of(case)
    if shown(answer.record) == shown(wanted):  # as JSON, which is many times quicker than field by field
        return Outcome("passed")
    mismatches = tuple(
        Mismatch(line_at(wanted, found.path) or 1, field_at(wanted, found.path), shown(found.got), shown(found.wanted))
        for found in islice(differences(answer.record, wanted), MISMATCHES_KEPT)
    )
    return Outcome("failed", "wrong-record", mismatches) if mismatches else Outcome("passed")
