"""The writer: from each valid case's record it must write text that means the same, or decline."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...corpus import Case, Corpus
from ...excerpts import clipped, one_line, with_visible_end
from ..answers import DECLINED, Answer, Mismatch, Outcome
from ..base import CaseRole, Probe
from ..client import Client, Operation
from ..probes import probe
from ..records import Record, record_of
from ..tally import Results, SavedOutcome, Tally, counted, is_declined
from ..verdicts import RoleResults, Verdict
from .declines import never_written
from .texts import judge
from .untidy import record_to_write, untidiness

__all__ = ["WRITER", "judge", "record_to_write"]

WRITE = Operation(
    "write", "file", "write-answer", "text", None, lambda message: Answer(text=message["text"]), can_reject=True
)

_SMOKE_CASE = "format/12-tapping/valid/land-untaps-taps-and-untaps"  # a writer may well lack mana
_FEATURES_SHOWN = 10
_REASONS = {
    "invalid-text": "wrote text that is not valid",
    "wrong-text": "wrote text that means another record",
    "mana-order": "wrote mana in another order than WUBRGC",
}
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
        answer, outcome = _run(client, case, record_to_write(case))
        if outcome.reason == DECLINED and untidiness(case):  # a right answer, if it is for the untidiness alone
            return _run(client, case, record_of(case))
        return answer, outcome

    def totals(self, corpus: Corpus, outcomes: Sequence[SavedOutcome]) -> Results:
        declined = [corpus.cases[outcome["case"]] for outcome in outcomes if is_declined(outcome)]
        written = [corpus.cases[outcome["case"]] for outcome in outcomes if outcome["status"] == "passed"]
        return {"never_written": never_written(declined, written)} if declined and written else {}

    def verdict(self, results: Results) -> Verdict:
        own = RoleResults(results, self.name, self.title)
        counts, by_decision = own.counts, own.by_decision()
        own.own_skips[DECLINED] = counted(counts.declined, "declined record"), _in_common(results, counts.declined)
        unsupported = [id for id, of in by_decision.items() if of.is_unsupported]
        if counts.is_unsupported:
            why = f"it declined {counts.declined:,} of {counted(counts.graded, 'record')}"
            verdict = own.verdict(None, unsupported=unsupported, why_none=why)
        else:
            verdict = own.verdict(own.level_met(), unsupported=unsupported)
        decisions = {id: _of_a_decision(of, own.can_conform and own.is_whole) for id, of in by_decision.items()}
        return verdict._replace(decisions=decisions)

    def smoke(self, client: Client, corpus: Corpus) -> Iterator[Probe]:
        case = corpus.built_in_case(_SMOKE_CASE)
        yield probe(self, client, self.name, case, self.run(client, corpus, case))

    def exported(self, case: Case) -> dict[str, Any]:
        return {"writer_record": record_to_write(case)} if untidiness(case) else {}

    def describe_mismatches(self, mismatches: Sequence[Mismatch]) -> Iterator[str]:
        line, what, got, wanted = mismatches[0]
        yield f"The first line that differs is {line} ({one_line(clipped(what, 300))}):"
        yield f"  got:    {with_visible_end(clipped(got, 1000))}"
        yield f"  wanted: {wanted}"

    def remarks(self, case: Case, outcome: Outcome) -> list[str]:
        return [f"{way.remark}, or decline by returning None or null." for way in untidiness(case)]


WRITER = Writer()


def _run(client: Client, case: Case, record: Record) -> tuple[Answer, Outcome]:
    answer = client.ask(WRITE, client.request(WRITE, record))
    return answer, judge(case, answer)


def _of_a_decision(counts: Tally, can_conform: bool) -> str:
    if counts.failed:
        words = "does not conform"
    elif counts.is_unsupported:
        words = "not supported"
    elif not can_conform:
        words = "no verdict"
    else:
        words = "conforms where supported" if counts.declined else "conforms"
    others = {"failed": counts.failed, "declined": counts.declined}
    numbers = [f"{counts.passed:,} passed", *(f"{count:,} {name}" for name, count in others.items() if count)]
    return f"{words} ({', '.join(numbers)})"


def _in_common(results: Results, declined: int) -> str:
    features = list(results.get("never_written", {}).items())[:_FEATURES_SHOWN]
    if not features:
        return "no common feature is known"
    others = declined - sum(count for _, count in features)
    listed = ", ".join(f"`{feature}` {count:,}" for feature, count in features)
    return f"never written: {listed}" + (f", and {counted(others, 'other record')}" if others else "")
