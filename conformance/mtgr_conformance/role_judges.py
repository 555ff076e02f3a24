"""The judges of parsers, writers and viewers, and the cases that each is given. All are pure functions."""

import re
import unicodedata
from collections.abc import Collection
from itertools import islice, zip_longest
from typing import Any

import mtgr_reference

from .corpus import Case
from .judge import Answer, Outcome, judge_rejection
from .pins import pins_of
from .records import Record, differences, field_at, line_at, parsed, shown
from .replays import Frame, Mismatch, compare_replay

MISMATCHES_KEPT = 20
_LINE_FIELDS = ("line", "resultLine")


def text_of(case: Case) -> str:
    return case.data.decode("utf-8", "surrogateescape")


def record_of(case: Case) -> Record:
    result = parsed(text_of(case))
    if result["problems"]:
        problem = result["problems"][0]
        cause = f"the case is called valid, but its line {problem['line']} does not parse: {problem['message']}"
        raise case.file.error(("expect",), cause)
    record: Record = result["file"]
    return record


def has_syntax_fault(case: Case) -> bool:
    """One that a parser must see. It can read tags in any order and with any values, and leave those to a validator."""
    if case.expect != "invalid" or case.acceptable_checks != [1] or case.text is None:
        return False
    _, problems = mtgr_reference.read_record(case.text)
    return any(problem.requirement not in ("tag-order", "tag-values") for problem in problems)


def is_for_role(case: Case, role: str) -> bool:
    """A viewer is also given only the cases that pin one of its parts."""
    return role == "validate" or case.expect == "valid" or (role == "parse" and has_syntax_fault(case))


def judge_parse(case: Case, answer: Answer, twin: Answer | None = None) -> Outcome:
    """For a valid case, or one with a syntax fault."""
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if case.expect == "invalid":
        return judge_rejection(twin) if answer.problems else Outcome("failed", "accepted-invalid")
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


def record_for_writer(case: Case) -> Record:
    """No valid file holds a name that is not NFC, so a case asks for its strings to be decomposed."""
    record: Record = _decomposed(record_of(case)) if case.decompose else record_of(case)
    return record


def _decomposed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _decomposed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_decomposed(inner) for inner in value]
    return unicodedata.normalize("NFD", value) if isinstance(value, str) else value


def judge_write(case: Case, answer: Answer) -> Outcome:
    """For a valid case. The text must be valid at core, and mean the same record."""
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if answer.text is None:
        return Outcome("skipped", "declined")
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


def state_pins(case: Case, parts: Collection[str]) -> list[Frame]:
    """Of a valid case. With none, a viewer of these parts is not given the case."""
    return pins_of(record_of(case), case.replay, parts)


def judge_state(pins: list[Frame], answer: Answer) -> Outcome:
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    mismatches = tuple(dict.fromkeys(compare_replay(pins, answer.replay or [])))[:MISMATCHES_KEPT]
    return Outcome("failed", "wrong-state", mismatches) if mismatches else Outcome("passed")
