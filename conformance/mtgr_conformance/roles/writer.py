"""The writer: from each valid case's record it must write text that means the same, or decline."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

import mtgr_reference

from ..corpus import Case, Corpus
from ..excerpts import clipped, one_line, with_visible_end
from .answers import DECLINED, Answer, Mismatch, Outcome
from .base import CaseRole, Probe
from .client import Client, Operation
from .probes import VALID_CASE, probe
from .records import Record, differences, field_at, line_at, record_of, text_of
from .tally import Results, counted
from .verdicts import RoleResults, Verdict

WRITE = Operation("write", "file", "write-answer", "text", None, lambda message: Answer(text=message["text"]))

_LINE_FIELDS = ("line", "resultLine")
_REASONS = {"invalid-text": "wrote text that is not valid", "wrong-text": "wrote text that means another record"}
_ANSWER_FORM = 'return the text, or from a program {{"text": TEXT}}; docs/writers.md has an example'
_FIXES = {
    "invalid-text": "return the whole file, each line ended by LF",
    "wrong-text": "write every field of the record, or decline it",
    DECLINED: "return text for a record that it can express; this one has only common statements",
    "garbage": _ANSWER_FORM,
    "crash": _ANSWER_FORM,
}


class Writer(CaseRole):
    name, title = WRITE.name, "writer"
    capabilities, operation = (name,), WRITE
    reasons, fixes = _REASONS, _FIXES
    passed, mismatch_headings = "wrote it rightly", ("line", "field")

    def run(self, client: Client, corpus: Corpus, case: Case) -> tuple[Answer, Outcome]:
        answer = client.ask(WRITE, client.request(WRITE, record_to_write(case)))
        return answer, judge(case, answer)

    def verdict(self, results: Results) -> Verdict:
        own = RoleResults(results, self.name, self.title)
        counts, by_decision = own.counts, own.by_decision()
        declined = [f"{of.declined:,} of {of.graded:,} in {id}" for id, of in by_decision.items() if of.declined]
        own.own_skips[DECLINED] = counted(counts.declined, "declined record"), ", ".join(declined)
        unsupported = [id for id, of in by_decision.items() if of.is_unsupported]
        if counts.is_unsupported:
            why = f"it declined {counts.declined:,} of {counted(counts.graded, 'record')}"
            return own.verdict(None, unsupported=unsupported, why_none=why)
        return own.verdict(own.level_met(), unsupported=unsupported)

    def smoke(self, client: Client, corpus: Corpus) -> Iterator[Probe]:
        case = corpus.built_in_case(VALID_CASE)
        yield probe(self, client, self.name, case, self.run(client, corpus, case))

    def exported(self, case: Case) -> dict[str, Any]:
        return {"writer_record": record_to_write(case)} if case.decompose else {}

    def describe_mismatches(self, mismatches: Sequence[Mismatch]) -> Iterator[str]:
        line, what, got, wanted = mismatches[0]
        yield f"The first line that differs is {line} ({one_line(clipped(what, 300))}):"
        yield f"  got:    {with_visible_end(clipped(got, 1000))}"
        yield f"  wanted: {wanted}"

    def remarks(self, case: Case, outcome: Outcome) -> list[str]:
        remark = "The record's strings were decomposed (NFD). A writer must normalise them to NFC, or decline."
        return [remark] if case.decompose and outcome.reason in self.reasons else []


WRITER = Writer()


def record_to_write(case: Case) -> Record:
    """No valid file holds a name that is not NFC, so a case asks for its strings to be decomposed."""
    record: Record = _decomposed(record_of(case)) if case.decompose else record_of(case)
    return record


def _decomposed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _decomposed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_decomposed(inner) for inner in value]
    return unicodedata.normalize("NFD", value) if isinstance(value, str) else value


def judge(case: Case, answer: Answer) -> Outcome:
    """For a valid case. The text must be valid at core, and mean the same record."""
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if answer.text is None:
        return Outcome("skipped", DECLINED)
    text, original = answer.text, text_of(case)
    if text == original:
        return Outcome("passed")
    try:
        result = mtgr_reference.parse(text)
        problems = mtgr_reference.check(text, level="core")
    except mtgr_reference.LimitError as error:
        return Outcome("failed", "invalid-text", (_differing_line(text, original, str(error)),))
    wanted = record_of(case)
    found = None if result["problems"] else next(differences(result["file"], wanted, _LINE_FIELDS), None)
    if found:  # a wrong meaning is the cause of any check that then fails
        line = line_at(wanted, found.path)
        return Outcome("failed", "wrong-text", (_differing_line(text, original, field_at(wanted, found.path), line),))
    if problems:
        return Outcome("failed", "invalid-text", (_differing_line(text, original, problems[0].message),))
    return Outcome("passed")


def _differing_line(text: str, original: str, what: str, line: int | None = None) -> Mismatch:
    """A record has one entry for each line, so the two texts have the same line numbers until they differ."""
    pairs = list(zip_longest(text.split("\n"), original.split("\n"), fillvalue="(past the end of the text)"))
    differing = [number for number, (got, wanted) in enumerate(pairs, 1) if got != wanted]
    line = line or next((n for n in differing if _canonical(pairs[n - 1][0]) != _canonical(pairs[n - 1][1])), None)
    line = line or differing[0]
    return Mismatch(line, what, *pairs[line - 1])


def _canonical(line: str) -> str:
    """Without the two liberties that a writer has: the order of mana, and zeros that end a time."""
    line = re.sub(r"(\{[WUBRGC]\})+", lambda mana: "".join(sorted(mana[0])), line)
    return re.sub(r"(:\d\d)(?:\.0{1,3}|(\.\d?[1-9])0{1,2})\b", r"\1\2", line)
